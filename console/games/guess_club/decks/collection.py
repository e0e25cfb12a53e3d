"""The decks that this box has, and dealing from the one in use so that nothing repeats."""

from pathlib import Path
from random import Random

from console.errors import UserError
from console.games.guess_club import decks
from console.games.guess_club.rules.category import Category
from console.rules.game import Refusal, require
from console.table.room import Room
from console.text.words import language, say

MAX_UPLOAD = 40_000  # bytes; what fits in one message from a phone
_CARD = 4


class DeckCollection:
    def __init__(self, folder: Path | None, room: Room) -> None:
        self._folder, self._room = folder, room
        self._own: dict[str, list[Category]] = {}
        self.faults: list[str] = []
        self._look()

    def _look(self) -> None:
        if self._folder:
            self._own, self.faults = decks.from_folder(self._folder)

    @property
    def in_use(self) -> str:
        return self._room.deck if self._room.deck in self._own else say("guess-club.built_in")

    def choose_next(self) -> None:
        self._look()
        choices = [None, *self._own]
        place = choices.index(self._room.deck) if self._room.deck in choices else 0
        self._room.choose_deck(choices[(place + 1) % len(choices)])

    def add(self, name: str, data: bytes) -> str:
        """Keep an uploaded deck and put it to use. Returns what to tell the table."""
        require(len(data) <= MAX_UPLOAD, "deck_long", limit=MAX_UPLOAD // 1000)
        if self._folder is None:
            raise Refusal("not_now")
        try:
            added = decks.store(self._folder, name, data)
        except UserError as error:
            raise Refusal("bad_deck", cause=error) from None
        self._look()
        self._room.choose_deck(next((file for file, deck in self._own.items() if deck == added), None))
        return say("notice.deck_added", deck=self.in_use, count=len(added))

    def deal(self, seed: int, in_this_game: tuple[str, ...]) -> tuple[Category, ...]:
        deck = self._own.get(self._room.deck or "") or decks.built_in(language())
        cards = [deck[start : start + _CARD] for start in range(0, len(deck), _CARD)]
        Random(seed).shuffle(cards)
        dealt = self._room.dealt
        names = {category.name for category in deck}
        if names <= {*dealt, *in_this_game}:  # all seen: start this deck again, but for this game's if it can
            dealt = tuple(name for name in dealt if name not in names)
        seen = {*dealt, *in_this_game}
        fresh = ([category for category in card if category.name not in seen] for card in cards)
        card = next(filter(None, fresh), cards[len(in_this_game) % len(cards)])
        self._room.note_dealt((*dealt, *(category.name for category in card)))
        return tuple(card)
