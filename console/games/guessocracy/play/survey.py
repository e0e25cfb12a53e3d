"""One survey, from Roll to the cloth: decides which dice are the roll, and when the look begins and ends."""

import math
from collections.abc import Sequence
from enum import StrEnum
from typing import get_args

from console.games.guessocracy.rules.commands import Die, Feature, Rolled
from vision.arrays import Pixels
from vision.frames import Placed, combine, same_roll, twin, unmoved
from vision.reading import GAME_DICE, Cause, Reading, SeenDie
from vision.watcher import Sight

_PATIENCE = 1.5  # seconds that a fault must last: a second handful may be on its way
_BLIND_COVER = 2.5  # seconds that "Cover!" stays up with no camera to see the cloth
_UNDER_CLOTH = 2  # so few dice in view mean that the cloth is down
_MOST_QUESTIONS = 4  # with more doubted dice, going through the six counts is quicker
# Only faults that tell nothing about the faces may be spoken of before the vote.
_SPOILERS = (Cause.STACKED, Cause.LEANING, Cause.EXTRA, Cause.MISSING)


class Step(StrEnum):
    WAITING = "waiting"
    DARK = "dark"
    OLD_DICE = "old_dice"
    ROLLED_EARLY = "rolled_early"
    SPOILED = "spoiled"
    COUNTDOWN = "countdown"
    COVER = "cover"
    DONE = "done"


def _spoiler(reading: Reading) -> Cause | None:
    causes = {problem.cause for problem in reading.problems}
    if any(problem.cause is Cause.DARK and problem.die is None for problem in reading.problems):
        return Cause.DARK
    if sum(die.face == 6 for die in reading.dice) == GAME_DICE:
        return Cause.PINK
    return next((cause for cause in _SPOILERS if cause in causes), None)


def _shows_dice(reading: Reading) -> bool:
    """As against a bare tray, a hand at work, or a cloth whose pattern gave a few false alarms."""
    if any(problem.cause is Cause.HAND for problem in reading.problems):
        return False
    doubted = {problem.die for problem in reading.problems}
    return len(reading.dice) == GAME_DICE or any(number not in doubted for number in range(len(reading.dice)))


def _features_in_doubt(die: SeenDie, spell: Sequence[Sight]) -> tuple[Feature, ...]:
    """Those that the reader doubts, or that another frame is sure are different."""
    frames = (sight.reading.dice for sight in spell if sight.reading)
    twins = [dice[number] for dice in frames if (number := twin(die, dice)) is not None]
    return tuple(
        feature
        for feature in get_args(Feature)
        if feature in die.doubts
        or any(feature not in other.doubts and getattr(other, feature) != getattr(die, feature) for other in twins)
    )


class Survey:
    def __init__(self, expected: int, look: float, last_roll: Sequence[Placed], now: float) -> None:
        self.expected, self._look, self._last_roll = expected, look, last_roll
        self.step, self.since = Step.WAITING, now
        self.fault: Cause | None = None
        self.blind = False
        self._lying: Sight | None = None  # the latest still view before the countdown
        self._refused: Sequence[Placed] = ()  # dice that lay there at the start, or were spoiled
        self._faulty_since: float | None = None
        self._spells: list[list[Sight]] = []
        self._moved = self._covered = self._fault_waived = False

    @property
    def dice_in_view(self) -> int:
        return len(self._lying.reading.dice) if self._lying and self._lying.reading else 0

    @property
    def looking(self) -> bool:
        return self.step in (Step.COUNTDOWN, Step.COVER)

    def seconds_left(self, now: float) -> int:
        return max(math.ceil(self._look - (now - self.since)), 1)

    def _enter(self, step: Step, now: float) -> None:
        if step is not self.step:
            self.step, self.since = step, now

    def see(self, sight: Sight, now: float) -> None:
        if sight.reading is None:
            self._moved, self._faulty_since = True, None
        elif self.looking:
            self._during_look(sight, sight.reading, now)
        elif sight.first:
            self._refused = sight.reading.dice
        elif self.step is not Step.DONE:
            self._before_look(sight, sight.reading, now)

    def _has_lasted(self, now: float) -> bool:
        self._faulty_since = now if self._faulty_since is None else self._faulty_since
        return now - self._faulty_since >= _PATIENCE

    def _before_look(self, sight: Sight, reading: Reading, now: float) -> None:
        fault = _spoiler(reading)
        if not _shows_dice(reading):
            if fault is Cause.DARK and self._has_lasted(now):
                self._enter(Step.DARK, now)
            elif fault is not Cause.DARK:
                self._enter(Step.WAITING, now)
        elif same_roll(reading.dice, self._last_roll):
            self._enter(Step.OLD_DICE, now)
        elif fault:
            if self._has_lasted(now):
                self._spoil(sight, reading, fault, now)
        else:
            self._lying, self.fault = sight, None
            if same_roll(reading.dice, self._refused):
                self._enter(Step.ROLLED_EARLY, now)
            else:
                self.accept(now)

    def _spoil(self, sight: Sight, reading: Reading, fault: Cause, now: float) -> None:
        self._lying, self.fault, self._refused, self._spells = sight, fault, reading.dice, []
        self._enter(Step.SPOILED, now)

    def accept(self, now: float) -> None:
        """Start the look on the dice as they lie, even with a fault."""
        assert self._lying
        self._spells, self._moved, self._covered = [[self._lying]], False, False
        self._fault_waived = self.step is Step.SPOILED
        self.step, self.since = Step.COUNTDOWN, now

    def go_blind(self, now: float) -> None:
        """Carry on without the camera. Whatever it has seen of this roll still counts."""
        self.blind = True
        if not self.looking:
            self._spells = []
            self._enter(Step.COUNTDOWN, now)

    def _during_look(self, sight: Sight, reading: Reading, now: float) -> None:
        latest = self._spells[-1][-1].reading if self._spells else None
        if self._covered or latest is None or reading is latest:  # a bump under the cloth changes nothing
            return
        # Only dice that the reader trusts count here: a patterned cloth must not pass for a new roll.
        doubted = {problem.die for problem in reading.problems}
        clear = [die for number, die in enumerate(reading.dice) if number not in doubted]
        if 2 * len(clear) > self.expected and not same_roll(clear, latest.dice):
            self._spells = []  # the chair has rolled again, so the look starts again
            self._enter(Step.WAITING, now)
            self._before_look(sight, reading, now)
        elif len(reading.dice) == self.expected and same_roll(reading.dice, latest.dice):
            if self._moved:
                self._spells.append([])
            self._spells[-1].append(sight)
            self._moved = False
        else:
            self._covered = unmoved(reading.dice, latest.dice) <= _UNDER_CLOTH

    def end_look(self, now: float) -> None:
        self._enter(Step.COVER, now)

    def tick(self, now: float) -> None:
        if self.step is Step.COUNTDOWN and now - self.since >= self._look:
            self.end_look(now)
        elif self.step is Step.COVER:
            # Even a cloth that came early gets its call, so that the pace never depends on the camera alone.
            stay = _BLIND_COVER if self.blind else 1.0 if self._covered else math.inf
            if now - self.since >= stay:
                self.finish(now)

    def _combined(self) -> tuple[Reading, Sight]:
        reading = combine([[sight.reading for sight in spell if sight.reading] for spell in self._spells])
        return reading, next(each for each in self._spells[-1] if each.reading and each.reading.dice is reading.dice)

    def finish(self, now: float) -> None:
        """The cloth is down."""
        if self.step is not Step.COVER:
            return None
        if self._spells and not self._fault_waived:
            reading, sight = self._combined()
            if fault := _spoiler(reading):
                return self._spoil(sight, reading, fault, now)
        return self._enter(Step.DONE, now)

    def roll(self) -> tuple[Rolled, Pixels | None]:
        if not self._spells:
            return Rolled(), None
        reading, sight = self._combined()
        doubted = {problem.die for problem in reading.problems}
        dice = tuple(
            Die(
                die.face,
                round(die.x),
                round(die.y),
                round(die.side),
                die.size,
                die.colour,
                die.pink,
                n in doubted,
                _features_in_doubt(die, self._spells[-1]),
            )
            for n, die in enumerate(reading.dice)
        )
        possible = len(dice) == self.expected and _spoiler(reading) is not Cause.PINK
        return Rolled(dice, possible and None not in doubted and len(doubted) <= _MOST_QUESTIONS), sight.pixels
