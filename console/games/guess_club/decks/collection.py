"""The decks that this box has, and dealing from the one in use so that nothing repeats."""

from collections.abc import Callable, Collection
from concurrent.futures import Future
from functools import partial
from pathlib import Path

from console.errors import UserError
from console.games.guess_club import decks
from console.games.guess_club.decks import dealing
from console.games.guess_club.rules.category import Category
from console.modes.context import Context
from console.rules.game import Refusal, require
from console.storage.watched_folder import WatchedFolder
from console.text.words import language, say

MAX_UPLOAD = 40_000  # bytes; what fits in one message from a phone


def _read(folder: Path | None) -> tuple[dict[str, list[Category]], list[UserError]]:
    return decks.from_folder(folder) if folder else ({}, [])


class DeckCollection:
    def __init__(self, context: Context) -> None:
        self._room, self._folder = context.room, context.folder / "decks" if context.folder else None
        self._files = WatchedFolder(self._folder, _read, context.disk, context.clock)

    @property
    def _own(self) -> dict[str, list[Category]]:
        return self._files.contents[0]

    @property
    def faults(self) -> list[str]:
        return [str(error) for error in self._files.contents[1]]

    @property
    def chosen(self) -> str | None:
        """A file's name; None for the built-in deck."""
        name = self._room.recall("deck", None, str | None)
        return name if name in self._own else None

    @property
    def in_use(self) -> str:
        return self.chosen or say("guess-club.built_in")

    def choose_next(self) -> None:
        self._files.look()
        choices = [None, *self._own]
        self._room.remember("deck", choices[(choices.index(self.chosen) + 1) % len(choices)])

    def add(self, name: str, data: bytes, then: Callable[[str | Refusal], None]) -> None:
        """Keeps an uploaded deck and puts it to use. `then` gets what to tell the table, or why not."""
        require(len(data) <= MAX_UPLOAD, "deck_long", limit=MAX_UPLOAD // 1000)
        if self._folder is None:
            raise Refusal("not_now")
        self._files.change(partial(decks.store, self._folder, name, data), lambda stored: then(self._use(stored)))

    def _use(self, stored: Future[list[Category]]) -> str | Refusal:
        try:
            added = stored.result()
        except UserError as error:
            return Refusal("bad_deck", cause=error)
        self._room.remember("deck", next((file for file, deck in self._own.items() if deck == added), None))
        return say("notice.deck_added", deck=self.in_use, count=len(added))

    def _chosen_categories(self, *, for_computers: bool) -> list[Category]:
        """Computer players have nothing to write without examples."""
        return [each for each in self._own.get(self.chosen or "", ()) if each.examples or not for_computers]

    @property
    def suits_computers(self) -> bool:
        return self.chosen is None or bool(self._chosen_categories(for_computers=True))

    def deal(
        self, seed: int, in_this_game: Collection[str], played: Collection[str] = (), *, for_computers: bool = False
    ) -> tuple[Category, ...]:
        deck = self._chosen_categories(for_computers=for_computers) or decks.built_in(language())
        dealt, names = self._room.dealt, {category.name for category in deck}
        if names <= {*dealt, *in_this_game}:  # all seen: start this deck again, but for this game's if it can
            dealt = tuple(name for name in dealt if name not in names)
        card = dealing.deal(deck, seed, {*dealt, *in_this_game}, played)
        self._room.note_dealt(tuple(dict.fromkeys((*dealt, *(category.name for category in card)))))
        return card
