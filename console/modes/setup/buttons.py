"""Press each button, and turn each knob from end to end."""

from console.clock import Clock
from console.devices.button_filter import button_name
from console.devices.wiring import button_pins
from console.modes.context import Context
from console.modes.setup.step import Leave, SetupStep
from console.table.inputs import Back, Input, Roll, SeatButton
from console.table.prompts import Option, offer
from console.table.show import Check, Checklist
from console.text.words import say

_ENDS = {(knob, value) for knob in (0, 1) for value in (1, 6)}
_FLASH_SECONDS = 0.3


class ButtonsStep(SetupStep):
    name = "buttons"

    def __init__(self, context: Context, clock: Clock, leave: Leave) -> None:
        super().__init__(context, clock, leave)
        self._pins = button_pins(context.settings.pins)
        self._presses = dict.fromkeys(self._pins, 0)
        self._flash_until = clock()
        self._knobs: dict[int, tuple[int, int]] = {}
        self._reached: dict[int, set[tuple[int, int]]] = {}

    def handle(self, event: Input) -> bool:
        match event:
            case SeatButton(seat, size):
                button = f"{seat} {size}"
            case Roll() | Back():
                button = "roll" if isinstance(event, Roll) else "back"
                if self._presses[button]:  # the first press is its test, and the second does its job
                    return False
            case _:
                return False
        if button in self._presses:
            self._presses[button] += 1
            self._flash_until = self.clock() + _FLASH_SECONDS
        return True

    def tick(self) -> None:
        knobs = self.context.devices.knobs
        self._knobs = {seat: knobs.read(seat) for seat in sorted(knobs.seats)}
        for seat, values in self._knobs.items():
            self._reached.setdefault(seat, set()).update(enumerate(values))

    def _button(self, button: str) -> Check:
        devices, name = self.context.devices, button_name(button)
        name = name[0].upper() + name[1:]
        fault = "off" if button in devices.button_filter.off else devices.button_filter.faults.get(button)
        if fault:
            return Check("bad", say(f"setup.button_{fault}", button=name))
        if count := self._presses[button]:  # one press that counts twice shows a worn switch
            return Check("good", say("setup.button_pressed", button=name, count=count))
        return Check(
            "waiting", say("setup.button_pin", button=name, pin=self._pins[button]) if devices.buttons else name
        )

    def board(self) -> Checklist:
        knobs = [
            Check(
                "good" if self._reached[seat] >= _ENDS else "waiting",
                say("setup.knobs", seat=seat, large=large, small=small),
            )
            for seat, (large, small) in self._knobs.items()
        ]
        return Checklist(None, (*map(self._button, self._pins), *knobs))

    def line(self) -> str:
        if self.context.devices.buttons is None:
            return say("setup.no_pins_line" if self.context.devices.wiring else "setup.keys_line")
        return say("setup.knobs_line" if self._knobs else "setup.buttons_line")

    def lamps(self) -> frozenset[str]:
        return frozenset({"objection_lamp"} if self.clock() < self._flash_until else ())

    def options(self) -> list[Option]:
        states = {check.state for check in self.board().checks}
        unwired = self.context.devices.wiring is not None and self.context.devices.buttons is None
        outcome = False if "bad" in states or unwired else None if "waiting" in states else True
        return [offer("setup.next", lambda: self.leave(outcome))]
