"""Answers prompts with the box's buttons and the keyboard."""

import itertools

from console.table.inputs import Digit, Erase, Input, Roll, SeatButton, Step
from console.table.prompts import Prompt

LATE_PRESS = 0.5  # seconds


class Cursor:
    def __init__(self) -> None:
        self._key, self._since = "", 0.0
        self._place, self._typed = 0, ""

    def follow(self, prompt: Prompt | None, now: float, *, by_timer: bool) -> None:
        if (key := prompt.key if prompt else "") != self._key:
            # A press meant to skip a wait may come just after the wait ran out, and must not answer the next thing.
            self._key, self._since = key, now + (LATE_PRESS if by_timer and self._key else 0)
            self._place, self._typed = prompt.default if prompt else 0, ""

    def place(self, prompt: Prompt | None) -> int:
        """Any further options of a "go" are for phones."""
        return self._place % len(prompt.options) if prompt and prompt.options and prompt.style != "go" else 0

    def answer(self, prompt: Prompt, event: Input) -> None:
        match event:
            case Roll(at) if prompt.options and at >= self._since:  # a press cannot answer what was not yet asked
                prompt.options[self.place(prompt)].action()
            case Step(by):
                self._place = self.place(prompt) + by
            case SeatButton(_, size, at) if at >= self._since - LATE_PRESS:
                self._place = self.place(prompt) + (1 if size == "large" else -1)
            case Digit(value):
                self._type(prompt, str(value))
            case Erase() if prompt.back and prompt.style != "go":
                prompt.back.action()

    def _type(self, prompt: Prompt, digit: str) -> None:
        numbers = ["".join(itertools.takewhile(str.isdecimal, option.label)) for option in prompt.options]
        self._typed = self._typed + digit if prompt.final and self._typed + digit in numbers else digit
        if self._typed in numbers and prompt.style != "menu":
            self._place = numbers.index(self._typed)
            if not prompt.final:
                prompt.options[self._place].action()
