"""Answers prompts with the box's buttons and the keyboard."""

from collections.abc import Callable

from console.table.inputs import Digit, Erase, Input, Roll, SeatButton, Step
from console.table.prompts import Prompt
from console.table.timing import Appearance

LATE_PRESS = 0.5  # seconds


class Cursor:
    def __init__(self, appearance: Callable[[], Appearance]) -> None:
        self._appearance = appearance
        self._key, self._asked, self._guard = "", Appearance(0.0), 0.0
        self._place, self._typed = 0, ""

    @property
    def _since(self) -> float:
        return self._asked.at + self._guard

    def follow(self, prompt: Prompt | None, *, by_timer: bool) -> None:
        if (key := prompt.key if prompt else "") != self._key:
            # A press meant to skip a wait may come just after the wait ran out, and must not answer the next thing.
            self._guard = LATE_PRESS if by_timer and self._key else 0
            self._key, self._asked = key, self._appearance()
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
        numbers = [str(option.number) for option in prompt.options]
        self._typed = self._typed + digit if prompt.final and self._typed + digit in numbers else digit
        if self._typed in numbers and prompt.style != "menu":
            self._place = numbers.index(self._typed)
            if not prompt.final:
                prompt.options[self._place].action()
