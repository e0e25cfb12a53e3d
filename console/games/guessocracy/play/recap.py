"""The finale's recap: what the dice really were, round by round."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from console.games.guessocracy.rules.story import TrueRoll
from console.table.room import Kind
from console.table.show import Board
from console.text.words import say

_ROWS = 6


@dataclass(frozen=True)
class RecapRow:
    number: int
    counts: tuple[int, ...] | None  # of each face; None where the camera had no sure count
    said: tuple[int, int]  # the majorities, Most and Fewest
    correct: tuple[int, int] | None
    remark: str


@dataclass(frozen=True)
class Recap(Board):
    rows: tuple[RecapRow, ...]  # up to six on a page


def _recap_row(roll: TrueRoll) -> RecapRow:
    right = sum(said == correct for said, correct in zip(roll.said, roll.correct or (), strict=False))
    remark = say(f"finale.right_{right}" if roll.correct else "finale.unknown")
    return RecapRow(roll.number, roll.counts, roll.said, roll.correct, remark)


def pages(seats: Mapping[str, tuple[int, Kind]], rolls: Sequence[TrueRoll]) -> list[Recap]:
    rows = tuple(map(_recap_row, rolls)) if any(roll.counts for roll in rolls) else ()
    return [Recap(seats, rows[first : first + _ROWS]) for first in range(0, len(rows), _ROWS)]
