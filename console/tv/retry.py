"""Spaces out attempts to open a device, so that they cannot hold the loop up."""

import time
from collections.abc import Callable

_SECONDS = 3.0
_SHARE = 0.01  # of the loop's time, at most, goes on attempts that fail


class Retry:
    def __init__(self, attempt: Callable[[], bool]) -> None:
        self._attempt = attempt
        self._due: float | None = None

    def succeeds(self, now: float) -> bool:
        """Tries, if it is time to."""
        if self._due is not None and now < self._due:
            return False
        started = time.monotonic()
        worked = self._attempt()
        self._due = now + (_SECONDS if worked else max(_SECONDS, (time.monotonic() - started) / _SHARE))
        return worked
