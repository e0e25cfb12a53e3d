"""The console's end of a studio process. Each call waits, so it belongs on a thread of its own."""

import os
import socket
import subprocess
import sys
import threading
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Literal, Protocol

import numpy as np

from console.audio.samples import Samples

Job = Literal["piper", "open_jtalk", "music"]  # each is a module of `studio`, with a function `start`
_START_SECONDS = 120.0  # with no news, even of a download's progress
_MAKE_SECONDS = 120.0
# Left to themselves, the hub's client and onnxruntime report their use to their makers.
_QUIET = {"HF_HUB_DISABLE_TELEMETRY": "1", "ORT_DISABLE_TELEMETRY": "1", "OPENBLAS_NUM_THREADS": "1"}
_THRIFTY = {"MALLOC_MMAP_THRESHOLD_": "16000000", "MALLOC_TRIM_THRESHOLD_": "16000000"}  # freed memory goes back


class StudioError(Exception):
    def __init__(self, code: str, cause: str = "") -> None:
        """`code` is a key of the catalogue's section `no_voice`."""
        super().__init__(code, cause)
        self.code, self.cause = code, cause


class Engine(Protocol):
    """`Studio` is the real one. Both calls may wait, and may raise StudioError."""

    fetched: float | None

    def open(self) -> str: ...

    def make(self, request: str) -> Samples: ...

    def close(self) -> None: ...


class Studio:
    """Turns a request, such as a sentence, into sound. Requests travel as data, and never on a command line."""

    def __init__(self, job: Job, *options: object, live: bool = True) -> None:
        """Unless `live`, there is no game to give way to, and it runs at the usual priority."""
        self._job, self._options, self._live = job, options, live
        self.fetched: float | None = None  # the share of a download that is done, while there is one
        self._opened: str | StudioError | None = None
        self._process: subprocess.Popen[bytes] | None = None
        self._connection: Connection | None = None
        self._lock, self._closed = threading.Lock(), False

    def _launch(self) -> None:
        with self._lock:
            if self._closed:
                raise StudioError("died")
            near, far = socket.socketpair()
            with near, far:
                self._process = subprocess.Popen(
                    [sys.executable, "-P", "-m", "console.audio.studio", str(far.fileno())],
                    stdin=subprocess.DEVNULL,
                    stdout=subprocess.DEVNULL,
                    stderr=subprocess.DEVNULL,  # the libraries there print the words that they stumble on
                    pass_fds=[far.fileno()],
                    env={**os.environ, **_QUIET, **_THRIFTY, "PYTHONPATH": os.pathsep.join(sys.path)},
                    start_new_session=True,  # out of reach of the terminal's Ctrl-C
                )
                self._connection = Connection(near.detach())

    def _ask(self, request: object, seconds: float) -> object:
        try:
            if self._connection is None:
                self._launch()
            assert self._connection
            self._connection.send(request)
            while self._connection.poll(seconds):
                answer = self._connection.recv()
                if isinstance(answer, StudioError):
                    raise answer
                if not isinstance(answer, float):
                    return answer
                self.fetched = answer
        except (OSError, EOFError):
            pass
        finally:
            self.fetched = None
        self.close()
        raise StudioError("died")

    def open(self) -> str:
        """Returns a name that changes whenever the same request would sound different."""
        if self._opened is None:
            try:
                self._opened = str(self._ask((self._job, self._options, self._live), _START_SECONDS))
            except StudioError as error:
                self._opened = error
        if isinstance(self._opened, StudioError):
            raise self._opened
        return self._opened

    def make(self, request: str) -> Samples:
        sound = self._ask(request, _MAKE_SECONDS)
        assert isinstance(sound, bytes)
        return np.frombuffer(sound, np.int16)

    def close(self) -> None:
        """From any thread. It wakes one that is waiting."""
        with self._lock:
            self._closed = True
            if self._process:
                self._process.kill()
                with suppress(subprocess.TimeoutExpired):
                    self._process.wait(1)
