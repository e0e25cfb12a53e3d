"""What the table keys in: cardboard dials, a doubted die, and the counts when the camera has none."""

from collections.abc import Callable
from functools import partial

from console.games.guessocracy import tally
from console.games.guessocracy.commands import KeyCounts, KeyDial, SettleDie
from console.games.guessocracy.state import State
from console.games.guessocracy.tally import FACES
from console.games.guessocracy.view import View
from console.prompts import Option, Prompt
from console.table import Table
from console.words import say


def _faces(choose: Callable[[int], None]) -> tuple[Option, ...]:
    return tuple(Option(str(face), partial(choose, face)) for face in FACES)


def cardboard_dial(table: Table[State, View], key: str) -> Prompt:
    view = table.view()
    name, last = view.unkeyed[0], next(reversed(list(view.keyed)), None)
    back = Option(say("common.undo"), partial(table.play, KeyDial(last, view.dial, None))) if last else None
    options = _faces(lambda face: table.play(KeyDial(name, view.dial, face)))
    return Prompt(f"{key}/{table.moves}", options, "faces", name, back=back)


def doubted_die(view: View) -> int:
    assert view.count
    return next(number for number, die in enumerate(view.count.dice) if die.doubted)


def settle_die(table: Table[State, View], key: str) -> Prompt:
    view = table.view()
    assert view.count
    number = doubted_die(view)
    options = _faces(lambda face: table.play(SettleDie(number, face)))
    return Prompt(f"{key}/{number}", options, "faces", default=view.count.dice[number].face - 1)


class CountsEntry:
    """The six counts, a face at a time. All six are asked for, so that their sum catches a slip."""

    def __init__(self, table: Table[State, View]) -> None:
        self._table = table
        self.counts: list[int] = []
        self._tries = 0

    def _add(self, count: int) -> None:
        self._tries += 1
        self.counts.append(count)
        if len(self.counts) == len(FACES):
            counts, self.counts = tuple(self.counts), []
            self._table.play(KeyCounts(counts))

    def prompt(self, key: str) -> Prompt:
        view, face = self._table.view(), len(self.counts) + 1
        left = view.dice_in_play - sum(self.counts)
        guess = tally.counted(die.face for die in view.count.dice)[face - 1] if view.count else 0
        return Prompt(
            f"{key}/{self._tries}/{face}",
            tuple(Option(str(count), partial(self._add, count)) for count in range(left + 1)),
            "numbers",
            say("guessocracy.how_many", face=face),
            default=min(guess, left),
            back=Option(say("common.undo"), self.counts.pop) if self.counts else None,
        )
