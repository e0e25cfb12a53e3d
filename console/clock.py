"""Time, as a function that gives seconds. Tests and `demo --fast` move it by hand."""

from collections.abc import Callable

Clock = Callable[[], float]


class SteppedClock:
    def __init__(self) -> None:
        self.now = 0.0

    def __call__(self) -> float:
        return self.now
