"""Runs a check in a process of its own, where a hang or a crash costs that check and no more."""

import multiprocessing
import os
import signal
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Generic, TypeVar

from console.doctor.findings import Finding

T = TypeVar("T")


def _serve(check: Callable[[], object], answers: Connection, seconds: float) -> None:
    signal.signal(signal.SIGALRM, signal.SIG_DFL)
    signal.alarm(int(seconds) + 2)  # in case the doctor is killed first
    for stream in (1, 2):  # the libraries chatter
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
    try:
        answers.send(check())
    except Exception as error:
        answers.send(Finding("failed", f"The check broke off: {error!r}.", "Install Tallybox again."))
    finally:
        os._exit(0)  # the libraries' exit handlers can hang


class Isolated(Generic[T]):
    def __init__(self, check: Callable[[], T], seconds: float) -> None:
        # On macOS the libraries for screens and cameras do not survive a fork.
        context = (
            multiprocessing.get_context("fork") if sys.platform == "linux" else multiprocessing.get_context("spawn")
        )
        self._answers, far_end = context.Pipe(duplex=False)
        self._process = context.Process(target=_serve, args=(check, far_end, seconds), daemon=True)
        self._process.start()
        far_end.close()
        self._seconds, self._deadline = seconds, time.monotonic() + seconds

    def answer(self) -> T | Finding:
        mend = "Check the device or disk and its cable, and start the machine again."
        try:
            with suppress(EOFError, OSError):
                if not self._answers.poll(max(self._deadline - time.monotonic(), 0)):
                    return Finding("failed", f"There was no answer in {self._seconds:g} s.", mend)
                answer: T = self._answers.recv()
                return answer
            return Finding("failed", "The check crashed.", mend)
        finally:
            self._process.kill()
            self._process.join(1)
            self._answers.close()
