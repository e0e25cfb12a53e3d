"""Guessocracy in the lobby."""

from console.games.guessocracy.play import sticks
from console.games.guessocracy.play.dealer import CardFolder
from console.games.guessocracy.play.mode import GuessocracyMode, pace
from console.games.guessocracy.rules.commands import Setup
from console.games.guessocracy.rules.state import State
from console.games.guessocracy.rules.view import View
from console.modes.context import Context
from console.modes.game.spec import GameStarter
from console.rules.player import Player
from console.table.table import Table
from console.text.words import say
from hardware.buttons import SETTLE_SECONDS


class GuessocracyStarter(GameStarter):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._cards = CardFolder(context)

    def setup(self, players: tuple[Player, ...], first: str, seed: int) -> Setup:
        return Setup(players, first, seed, *pace(self.context.settings), SETTLE_SECONDS)

    def mode(self, table: Table[State, View], *, practice: bool) -> GuessocracyMode:
        return GuessocracyMode(table, self.context, None if practice else self._cards)

    def notes(self) -> list[str]:
        context = self.context
        notes = {
            "uneven": sticks.is_uneven(context),
            "simulated": context.devices.tray,
            "no_camera": not context.dice_camera,
        }
        return self._cards.notes() + [say(f"guessocracy.note_{note}") for note, due in notes.items() if due]
