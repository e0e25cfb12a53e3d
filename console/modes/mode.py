"""Something that takes the console over from the lobby for a while, as set-up does."""

from typing import Protocol

from console.table.inputs import Input
from console.table.prompts import Prompt
from console.table.show import Stage


class Activity(Protocol):
    @property
    def done(self) -> bool: ...

    def stage(self) -> Stage: ...

    def prompt(self) -> Prompt | None:
        """Back runs the prompt's `back`, or else ends the activity."""

    def handle(self, event: Input) -> bool:
        """Whether it took the input for itself. Otherwise the input goes to the prompt."""

    def tick(self) -> None: ...

    def close(self) -> None: ...
