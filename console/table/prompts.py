"""What the table is asked. One form serves the box's buttons, the keyboard and every phone."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal


@dataclass(frozen=True)
class Option:
    label: str
    action: Callable[[], object] = field(compare=False)
    phones: frozenset[str] | None = None  # whose phones may pick it; None for any player's. The box always may.

    def open_to(self, name: str) -> bool:
        return self.phones is None or name in self.phones


BOX_ONLY: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Prompt:
    key: str  # differs whenever the question does, so that a late answer cannot land on the next one
    options: tuple[Option, ...]
    # "go": one thing that Roll does. "menu": a list over the screen. The others: a row under it.
    style: Literal["go", "menu", "row", "faces", "numbers"] = "go"
    title: str = ""
    default: int = 0
    back: Option | None = None  # what Back does, in place of opening the menu
    final: bool = False  # there is no undo, so a typed number only moves the cursor


def go(key: str, label: str, action: Callable[[], object], phones: frozenset[str] | None = None) -> Prompt:
    return Prompt(key, (Option(label, action, phones),))
