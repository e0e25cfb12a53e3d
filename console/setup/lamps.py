"""Light each lamp in turn. Only a person can say whether it lit."""

from console.clock import Clock
from console.hosts.host import Venue
from console.prompts import Option
from console.setup.step import Leave, SetupStep
from console.show import Check, Checklist
from console.words import say

_SECONDS_EACH = 1.5


class LampsStep(SetupStep):
    name = "lamps"

    def __init__(self, venue: Venue, clock: Clock, leave: Leave) -> None:
        super().__init__(venue, clock, leave)
        self._pins, self._since = venue.settings.pins.lamps, clock()

    @classmethod
    def applies(cls, venue: Venue) -> bool:
        return bool(venue.devices.buttons or venue.devices.wiring)

    def lamps(self) -> frozenset[str]:
        turn = int((self.clock() - self._since) / _SECONDS_EACH)
        return frozenset({list(self._pins)[turn % len(self._pins)]})

    def board(self) -> Checklist:
        lit = self.lamps()
        checks = (
            Check("good" if lamp in lit else "waiting", say(f"setup.{lamp}", pin=pin))
            for lamp, pin in self._pins.items()
        )
        return Checklist(None, tuple(checks))

    def options(self) -> list[Option]:
        return [
            Option(say("setup.lamps_yes"), lambda: self.leave(True)),
            Option(say("setup.lamps_no"), lambda: self.leave(False)),
            self.skip(),
        ]
