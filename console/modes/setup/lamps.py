"""Lights each lamp in turn, and asks whether it lit."""

from console.modes.context import Context
from console.modes.setup.step import Leave, SetupStep
from console.table.prompts import Option, offer
from console.table.show import Check, Checklist
from console.text.words import say

_SECONDS_EACH = 1.5


class LampsStep(SetupStep):
    name = "lamps"

    def __init__(self, context: Context, leave: Leave) -> None:
        super().__init__(context, leave)
        self._pins, self._since = context.settings.pins.lamps, self.clock()

    @classmethod
    def applies(cls, context: Context) -> bool:
        return bool(context.devices.buttons or context.devices.wiring) and not context.devices.is_bare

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
            offer("setup.lamps_yes", lambda: self.leave(True)),
            offer("setup.lamps_no", lambda: self.leave(False)),
            self.skip(),
        ]
