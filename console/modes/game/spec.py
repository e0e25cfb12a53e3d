"""All that it takes to put one game on in the room."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from console.modes.game.fixes import Fixes
from console.modes.game.mode import GameMode
from console.table.table import Move, Table


@dataclass(frozen=True)
class Kit:
    host: type[GameMode[Any, Any]]
    written: Callable[[int], str]  # a score
    adjustments: tuple[int, ...]  # the amounts that the menu offers, either way
    undo_label: Callable[[Move[Any]], str | None]  # None for a move that is not worth undoing
    fixes: Callable[[Sequence[Move[Any]]], list[Fixes]]
    tip: Callable[[Any], str]  # the coach's word on a view of the practice round
    open_practice: Callable[[Table[Any, Any]], None] | None = None
