"""Asks for each button to be pressed, and each knob to be turned from end to end."""

from collections import Counter

from console.devices.button_filter import button_name
from console.devices.usb_layout import BUTTONS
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

    def __init__(self, context: Context, leave: Leave) -> None:
        super().__init__(context, leave)
        self._pins = button_pins(context.settings.pins)
        self._presses = Counter[str]()
        self._flash_until = self.clock()
        self._knobs: dict[int, tuple[int, int]] = {}
        self._reached: dict[int, set[tuple[int, int]]] = {}

    def handle(self, event: Input) -> bool:
        match event:
            case SeatButton(seat, size):
                button = f"{seat} {size}"
            case Roll() | Back():
                button = "roll" if isinstance(event, Roll) else "back"
                # The first press is its test, and the second does its job. A bare box's came from a remote.
                if self._presses[button] or self.context.devices.is_bare:
                    return False
            case _:
                return False
        self._presses[button] += 1
        self._flash_until = self.clock() + _FLASH_SECONDS
        return not isinstance(event, SeatButton)  # which also moves between the options

    def _buttons(self) -> list[str]:
        devices = self.context.devices
        on_usb = devices.usb.layout.controls
        on_pins = self._pins if devices.buttons or devices.wiring or not on_usb else {}
        return [button for button in BUTTONS if button in on_pins or button in on_usb]

    def _learn_usb(self) -> None:
        self.context.devices.usb.learning = True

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
            return Check(
                "good", say("setup.button_pressed" if count > 1 else "setup.button_works", button=name, count=count)
            )
        if button in devices.usb.working:
            return Check("waiting", say("usb.on_usb", button=name))
        if button in devices.usb.layout.controls:
            return Check("bad", say("usb.unplugged", button=name))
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
        return Checklist(None, (*map(self._button, self._buttons()), *knobs))

    def line(self) -> str:
        if self.context.devices.usb.new:
            return say("usb.new_line")
        if self.context.devices.usb.working:
            return say("usb.only_line")
        if self.context.devices.is_bare:
            return say("remote.no_buttons")
        if self.context.devices.buttons is None:
            return say("setup.no_pins_line" if self.context.devices.wiring else "setup.keys_line")
        return say("setup.knobs_line" if self._knobs else "setup.buttons_line")

    def lamps(self) -> frozenset[str]:
        return frozenset({"race_lamp"} if self.clock() < self._flash_until else ())

    def options(self) -> list[Option]:
        states = {check.state for check in self.board().checks}
        devices = self.context.devices
        unwired = devices.wiring is not None and devices.keys_only
        outcome = False if "bad" in states or unwired else None if "waiting" in states else True
        usb = [offer("usb.learn", self._learn_usb)] if devices.usb.plugged_in or devices.usb.layout.controls else []
        return [offer("setup.next", lambda: self.leave(outcome)), *usb]
