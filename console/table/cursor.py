"""Answers prompts with the box's buttons and the keyboard."""

from console.table.inputs import Back, BoxInput, Digit, Erase, Pick, Roll, SeatButton, Step
from console.table.press_rule import PressKind
from console.table.prompts import Option, Prompt


class Cursor:
    def __init__(self) -> None:
        self._key, self._place, self._typed = "", 0, ""

    def follow(self, prompt: Prompt | None) -> None:
        if (key := prompt.key if prompt else "") != self._key:
            self._key, self._place, self._typed = key, prompt.default if prompt else 0, ""

    def place(self, prompt: Prompt | None) -> int:
        """Any further options of a "go" are for phones."""
        return self._place % len(prompt.options) if prompt and prompt.options and prompt.style != "go" else 0

    def _picked(self, prompt: Prompt | None, event: BoxInput) -> Option | None:
        match event:
            case Roll() if prompt and prompt.options:
                return prompt.options[self.place(prompt)]
            case SeatButton(_, size) if prompt and prompt.direct:
                return prompt.options[0 if size == "small" else prompt.direct - 1]
            case Step(by) if by and prompt and prompt.direct:
                return prompt.options[0 if by < 0 else prompt.direct - 1]
            case Digit(value) if prompt and not prompt.final and prompt.style != "menu":
                return next((option for option in prompt.options if option.number == value), None)
            case Pick(key, option_id) if prompt and prompt.key == key:
                return prompt.find(option_id)
            case Erase() if prompt and prompt.style != "go":
                return prompt.back
            case Back() if prompt:
                return prompt.back
        return None

    def press_kind(self, prompt: Prompt | None, event: BoxInput) -> PressKind:
        if option := self._picked(prompt, event):
            return PressKind.REPEAT if option.repeats else PressKind.DECISION
        return PressKind.DECISION if isinstance(event, Back) else PressKind.STEP

    def answer(self, prompt: Prompt, event: BoxInput) -> None:
        if option := self._picked(prompt, event):
            option.action()
            return
        match event:
            case Step(by):
                self._place = self.place(prompt) + by * (max(prompt.across, 1) if event.upright else 1)
            case SeatButton(_, size):
                self._place = self.place(prompt) + (1 if size == "large" else prompt.across or -1)
            case Digit(value) if prompt.style != "menu":
                self._type(prompt, str(value))

    def _type(self, prompt: Prompt, digit: str) -> None:
        numbers = [str(option.number) for option in prompt.options]
        self._typed = self._typed + digit if self._typed + digit in numbers else digit
        if self._typed in numbers:
            self._place = numbers.index(self._typed)
