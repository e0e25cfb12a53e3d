"""Tells somebody who waits how far a long run has come."""

import sys
import time
from collections.abc import Callable

_QUIET_FOR, _EVERY = 3.0, 5.0  # seconds


class Progress:
    """Writes a line to standard error now and then. A short run writes nothing."""

    def __init__(self, total: int, line: Callable[[int, int, int], str], clock: Callable[[], float] = time.monotonic):
        """`line` words the number done, the total, and the seconds left."""
        self._total, self._line, self._clock = total, line, clock
        self._started = clock()
        self._due, self._done = self._started + _QUIET_FOR, 0

    def advance(self) -> None:
        self._done += 1
        now = self._clock()
        if now >= self._due and self._done < self._total:
            left = (now - self._started) / self._done * (self._total - self._done)
            print(self._line(self._done, self._total, max(round(left), 1)), file=sys.stderr, flush=True)
            self._due = now + _EVERY
