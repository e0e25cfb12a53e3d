"""What the table can put right, as a tree of choices."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from console.rules.amending import Edit
from console.table.table import Move


@dataclass(frozen=True)
class Fix:
    label: str
    edit: Edit


@dataclass(frozen=True)
class Fixes:
    label: str
    more: Callable[[], Sequence["Fix | Fixes"]]  # worked out only when they are looked at


@dataclass(frozen=True)
class Corrections:
    """What one game lets the table put right."""

    adjustments: tuple[int, ...] = (1, 2, 3, 4, 5)  # the amounts that the menu offers, either way
    undo_label: Callable[[Move[Any]], str | None] = lambda move: None  # None for a move that is not worth undoing
    fixes: Callable[[Sequence[Move[Any]]], list[Fixes]] = lambda past: []
