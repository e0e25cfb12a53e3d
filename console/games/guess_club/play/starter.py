"""Guess Club in the lobby."""

from collections.abc import Callable

from console.games.guess_club.decks.collection import MAX_UPLOAD, DeckCollection
from console.games.guess_club.play.mode import GuessClubMode
from console.games.guess_club.play.practice import deal
from console.games.guess_club.rules.commands import Setup
from console.games.guess_club.rules.state import State
from console.games.guess_club.rules.view import View
from console.games.guess_club.settings import SECTION
from console.modes.context import Context
from console.modes.game.spec import GameStarter
from console.rules.game import Refusal
from console.rules.player import Player
from console.table.prompts import Option
from console.table.table import Table
from console.text.words import say


class GuessClubStarter(GameStarter):
    upload_limit = MAX_UPLOAD

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.decks = DeckCollection(context)

    def setup(self, players: tuple[Player, ...], first: str, seed: int) -> Setup:
        own = self.context.settings.of(SECTION)
        return Setup(players, first, seed, own.bonuses, track=own.track, claim_seconds=own.claim_seconds)

    def mode(self, table: Table[State, View], *, practice: bool) -> GuessClubMode:
        if practice:
            deal(table)
        return GuessClubMode(table, self.context, self.decks)

    def notes(self) -> list[str]:
        computers = any(seat.kind == "computer" for seat in self.context.room.seats.values())
        unsuited = [say("deck.not_for_computers")] if computers and not self.decks.suits_computers else []
        return [say("guess-club.deck", deck=self.decks.in_use), *[*unsuited, *self.decks.faults][:2]]

    def options(self) -> list[Option]:
        label = say("guess-club.deck", deck=self.decks.in_use)
        return [Option(f"deck/{self.decks.chosen}", label, self.decks.choose_next)]

    def upload(self, name: str, data: bytes, then: Callable[[str | Refusal], None]) -> None:
        self.decks.add(name, data, then)
