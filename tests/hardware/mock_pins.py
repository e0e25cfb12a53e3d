"""gpiozero's mock pins on a fake clock, with the bounce and late callbacks that they leave out.

pins = ClockedPins(clock)
buttons = GpioButtons({"roll": 4}, pins, clock)
pins.press(4, at=clock() + 0.2, bounces=3, late_by=0.02)
# Then at every step of the clock:
pins.deliver()
buttons.poll()
"""

import bisect
from collections.abc import Callable

from gpiozero.pins.mock import MockFactory, MockPin

BOUNCE_STEP = 0.0007


class FakeClock:
    def __init__(self, now: float = 1000.0) -> None:
        self.now = now

    def __call__(self) -> float:
        return self.now


class _ScriptedPin(MockPin):
    """Its level follows the script on time, however late the callbacks are."""

    def __init__(self, *args) -> None:
        self.script: list[tuple[float, bool]] = []
        super().__init__(*args)

    def _get_state(self) -> bool:
        past = bisect.bisect_right(self.script, self.factory.clock(), key=lambda edge: edge[0])
        return not self.script[past - 1][1] if past else super()._get_state()


class ClockedPins(MockFactory):
    def __init__(self, clock: Callable[[], float], *, origin: float = 500.0, edge_skew: float = 0.0) -> None:
        """Ticks are the clock less `origin`. Edges carry `edge_skew` more, as if from another clock."""
        super().__init__(pin_class=_ScriptedPin)
        self.reset()  # gpiozero 1.6 shares its pins between factories
        self.clock = clock
        self._origin = origin
        self._edge_skew = edge_skew
        self._undelivered: list[tuple[float, int, float, bool]] = []

    def ticks(self) -> float:
        return self.clock() - self._origin

    def edge(self, pin: int, *, down: bool, at: float | None = None, late_by: float = 0.0) -> None:
        """Change a pin's level at a time (by default now). Its callback is due `late_by` after that."""
        at = self.clock() if at is None else at
        bisect.insort(self.pin(pin).script, (at, down), key=lambda edge: edge[0])
        bisect.insort(self._undelivered, (at + late_by, pin, at, down), key=lambda call: call[0])

    def press(
        self, pin: int, *, at: float | None = None, hold: float = 0.08, bounces: int = 0, late_by: float = 0.0
    ) -> None:
        """Script a press and its release, each with this many bounces."""
        at = self.clock() if at is None else at
        for start, down in ((at, True), (at + hold, False)):
            for step in range(2 * bounces + 1):
                self.edge(pin, down=down == (step % 2 == 0), at=start + step * BOUNCE_STEP, late_by=late_by)

    def deliver(self) -> None:
        """Run the callbacks that are due, on the caller's thread."""
        while self._undelivered and self._undelivered[0][0] <= self.clock():
            _due, pin, at, down = self._undelivered.pop(0)
            if callback := self.pin(pin).when_changed:
                callback(at - self._origin + self._edge_skew, int(not down))
