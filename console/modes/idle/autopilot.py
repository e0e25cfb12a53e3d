"""Stands in for an absent table: wherever the table is asked, it takes the answer that is offered."""

from typing import TYPE_CHECKING

from console.clock import Clock
from console.table.inputs import Roll

if TYPE_CHECKING:
    from console.app.console import Console

_THINKING = 1.5  # seconds


class Autopilot:
    def __init__(self, console: "Console", clock: Clock) -> None:
        self._console, self._clock = console, clock
        self._asked: str | None = None
        self._since = clock()

    def tick(self) -> None:
        console, now = self._console, self._clock()
        prompt = console.prompt()
        if (key := prompt.key if prompt else None) != self._asked:
            self._asked, self._since = key, now
        waiting = prompt and console.host and console.playing and console.host.table.next_due() is None
        if waiting and now - self._since >= _THINKING:
            console.post(Roll(now))
