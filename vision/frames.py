"""Combines the readings of several frames into one reading of the roll."""

import math
from collections.abc import Sequence
from typing import Protocol

from vision.reading import Cause, Problem, Reading

_SAME_PLACE = 0.35  # die edges


class Placed(Protocol):
    @property
    def face(self) -> int: ...
    @property
    def x(self) -> float: ...
    @property
    def y(self) -> float: ...
    @property
    def side(self) -> float: ...


def twin(die: Placed, others: Sequence[Placed]) -> int | None:
    """Which of the others lies where this die does."""
    near = (
        n for n, other in enumerate(others) if math.hypot(die.x - other.x, die.y - other.y) < die.side * _SAME_PLACE
    )
    return next(near, None)


def unmoved(dice: Sequence[Placed], earlier: Sequence[Placed]) -> int:
    """How many of these dice still lie as they did earlier."""
    twins = [(die, twin(die, earlier)) for die in dice]
    return sum(n is not None and earlier[n].face == die.face for die, n in twins)


def same_roll(dice: Sequence[Placed], earlier: Sequence[Placed]) -> bool:
    return 2 * unmoved(dice, earlier) >= len(dice) > 0


def _doubt(reading: Reading, number: int) -> Problem | None:
    return next((problem for problem in reading.problems if problem.die == number), None)


def combine(stills: Sequence[Sequence[Reading]]) -> Reading:
    """One reading from the views of a roll. Each inner list is one spell of stillness; the last one rules.

    A die is trusted when most frames of the last spell trust it and none trusts another face. A doubted die is
    also trusted when an earlier spell trusted the same face in the same place: a shadow fell on it since.
    """
    *earlier, last = stills
    base = min(reversed(last), key=lambda reading: len(reading.problems))
    problems = [problem for problem in base.problems if problem.die is None]
    for number, die in enumerate(base.dice):

        def trusted_faces(readings: Sequence[Reading], die: Placed = die) -> list[int]:
            twins = ((reading, twin(die, reading.dice)) for reading in readings)
            return [reading.dice[n].face for reading, n in twins if n is not None and not _doubt(reading, n)]

        now, doubt = trusted_faces(last), _doubt(base, number)
        before = trusted_faces([reading for spell in earlier for reading in spell])
        upset = doubt is not None and doubt.cause in (Cause.STACKED, Cause.LEANING)
        backed = 2 * len(now) > len(last) or (set(before) == {die.face} and not upset)
        if not backed or set(now) - {die.face}:
            problems.append(doubt or Problem(Cause.UNCLEAR, number))
    return Reading(base.dice, tuple(problems))
