"""Turns presses into inputs, and keeps a faulty button from spoiling the game."""

from functools import partial

from console.table.inputs import Back, Input, Roll, SeatButton
from console.table.prompts import Option
from console.text.words import listed, say
from hardware.controls.buttons import Buttons, Press

_DOUBLE_PRESS = 0.5  # seconds


def button_name(button: str) -> str:
    match button.split():
        case [seat, size]:
            return say(f"button.{size}", seat=seat)
    return say(f"button.{button}")


def _as_input(press: Press) -> Input:
    match press.button.split():
        case [seat, size]:
            return SeatButton(int(seat), "large" if size == "large" else "small", press.at)
        case ["roll"]:
            return Roll(press.at)
    return Back(press.at)


class ButtonFilter:
    """Turns presses into inputs, and drops those of buttons that are faulty or switched off."""

    def __init__(self) -> None:
        self.off: set[str] = set()  # until the console stops
        self.faults: dict[str, str] = {}  # "stuck" or "noisy", for each button that has one
        self.heard_on_pins: set[str] = set()  # since the console started
        self._lone_back: tuple[Press, float] | None = None  # may be half of a double press; and when it came

    @property
    def _without_roll(self) -> bool:
        return "roll" in self.off or "roll" in self.faults

    def poll(self, pins: Buttons | None, usb: Buttons, now: float) -> list[Input]:
        on_pins, sources = pins.poll() if pins else [], [pins, usb] if pins else [usb]
        self.heard_on_pins.update(press.button for press in on_pins)
        presses = [*on_pins, *usb.poll()]
        self.faults = {button: "noisy" for source in sources for button in source.noisy()}
        self.faults |= {button: "stuck" for source in sources for button in source.stuck()}
        inputs: list[Input] = []
        for press in presses:
            if press.button in self.off:
                continue
            if press.button == "back" and self._without_roll and not self._lone_back:
                self._lone_back = (press, now)
                continue
            if press.button == "back":
                self._lone_back = None
            inputs.append(_as_input(press))
        if self._lone_back and now - self._lone_back[1] >= _DOUBLE_PRESS:
            inputs.append(Roll(self._lone_back[0].at))
            self._lone_back = None
        return inputs

    def notices(self) -> list[str]:
        live = {button: fault for button, fault in self.faults.items() if button not in self.off}
        notices = [
            say(
                f"fault.{fault}_several" if buttons[1:] else f"fault.{fault}",
                button=button_name(buttons[0]),
                others=len(buttons) - 1,
            )
            for fault in ("stuck", "noisy")
            if (buttons := [button for button in live if live[button] == fault])
        ]
        stands_in = self._without_roll and "back" not in self.off and "back" not in self.faults
        return [say("fault.back_for_roll"), *notices] if stands_in else notices

    def reminders(self) -> list[str]:
        return [say("fault.off", buttons=listed(map(button_name, sorted(self.off))))] if self.off else []

    def menu_options(self) -> list[Option]:
        return [
            Option(
                f"on/{button}", say("fault.switch_on", button=button_name(button)), partial(self.off.discard, button)
            )
            if button in self.off
            else Option(
                f"off/{button}", say("fault.switch_off", button=button_name(button)), partial(self.off.add, button)
            )
            for button in sorted({*self.off, *self.faults})
        ]
