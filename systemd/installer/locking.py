"""One change to the installed box at a time."""

import fcntl
import os
from collections.abc import Iterator
from contextlib import contextmanager

from installer.machine import Machine


class BusyError(Exception):
    """Another run of the installer has not finished."""


@contextmanager
def held(machine: Machine) -> Iterator[None]:
    # Any folder that is always there will do as a lock, and leaves no file behind.
    folder = os.open(machine.path("/opt"), os.O_RDONLY)
    try:
        try:
            fcntl.flock(folder, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise BusyError from None
        yield
    finally:
        os.close(folder)
