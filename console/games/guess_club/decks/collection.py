"""Keeps the decks that this box has, and deals from those in use so that nothing repeats."""

from collections.abc import Callable, Collection
from concurrent.futures import Future
from functools import partial

from console.games.guess_club import decks
from console.games.guess_club.decks import dealing
from console.games.guess_club.decks.deck import Deck
from console.games.guess_club.decks.reading import PACKS
from console.games.guess_club.rules.category import EXAMPLES, Category
from console.kit.files import EditableEntry
from console.kit.parsing import UserError, quoted
from console.kit.play import GameContext
from console.kit.rules import Refusal, require, seating
from console.kit.words import Language, Sentence, language, listed, reason_for, say

MAX_UPLOAD = 40_000  # bytes; what fits in one message from a phone
HOUSE = "house.toml"  # where categories that were made up at the table are kept
_MOST_NAMED = 3


class DeckCollection:
    """The built-in decks and the users' own, and which of them the table has chosen."""

    def __init__(self, context: GameContext) -> None:
        self._room, self._folder = context.room, context.folder_of(decks.DECKS)
        # Only the decks in use hold up the launch. The others are read in the background, once they are asked for.
        in_use = decks.DECKS.contents(self._folder, only=self._wanted)
        self._files = context.watch(decks.DECKS, decks.from_folder, in_use)
        self._disk, self._prepared = context.disk, set[tuple[Language, str]]()
        self._notify = context.notify

    @property
    def _own(self) -> dict[str, Deck]:
        return self._files.contents[0]

    @property
    def faults(self) -> list[str]:
        return [str(error) for error in self._files.contents[1]]

    @property
    def available(self) -> list[str]:
        """Lists the decks' ids. An id is a file's name, or a slash and the name of a built-in deck."""
        return [*(f"/{pack}" for pack in PACKS), *self._own]

    @property
    def _wanted(self) -> list[str | None]:
        """A room that was stored before decks could be mixed has one, as `deck`."""
        return self._room.recall("decks", [self._room.recall("deck", None, str | None)], list[str | None])

    @property
    def chosen(self) -> list[str]:
        """Lists the decks in use, of which there is at least one."""
        wanted = self._wanted
        return [deck for deck in self.available if deck in wanted] or self.available[:1]

    @staticmethod
    def name_of(deck: str) -> str:
        if deck == HOUSE:
            return say("packs.house")
        return say(f"packs.{deck[1:]}") if deck.startswith("/") else deck

    @property
    def in_use(self) -> str:
        chosen = self.chosen
        return (
            listed(map(self.name_of, chosen)) if len(chosen) <= _MOST_NAMED else say("packs.mixed", count=len(chosen))
        )

    def look(self) -> None:
        """Looks for new files in the folder."""
        self._files.look()

    def prepare(self) -> None:
        """Reads the chosen built-in decks now, so that the first deal need not wait for the disk."""
        for wanted in {(language(), deck[1:]) for deck in self.chosen if deck.startswith("/")} - self._prepared:
            self._prepared.add(wanted)
            self._disk.run(partial(decks.built_in, *wanted), Future.result)

    def toggle(self, deck: str) -> None:
        chosen = sorted(set(self.chosen) ^ {deck})
        require(chosen, "last_deck")
        self._room.remember("decks", chosen)

    def add(self, name: str, data: bytes, then: Callable[[Sentence | Refusal], None]) -> None:
        """Keeps an uploaded deck and puts it to use. `then` gets what was read, or why not."""
        require(len(data) <= MAX_UPLOAD, "deck_long", limit=MAX_UPLOAD // 1000)
        if self._folder is None:
            raise Refusal("not_now")
        self._files.change(partial(decks.store, self._folder, name, data), lambda stored: then(self._use(stored)))

    def _use(self, stored: Future[Deck]) -> Sentence | Refusal:
        try:
            added = stored.result()
        except UserError as error:
            return Refusal("bad_deck", cause=error)
        self._room.remember("decks", [file for file, deck in self._own.items() if deck == added][:1])
        return Sentence("notice.deck_added", deck=self.in_use, summary=added)

    def can_keep(self, category: Category) -> bool:
        """Says whether a category could go into the house deck, and is not there yet."""
        kept = (seating.folded(each.name) for each in self._own.get(HOUSE, ()))
        return self._folder is not None and seating.folded(category.name) not in kept

    def keep(self, category: Category) -> None:
        """Adds a category to the house deck, and tells the table. Too few examples are kept as likely answers."""
        assert self._folder
        whole = len(category.examples) == EXAMPLES
        entry = EditableEntry(category.name, category.examples * whole, category.examples * (not whole))

        def tell(written: Future[None]) -> None:
            try:
                written.result()
                self._notify(say("packs.kept", name=quoted(category.name)))
            except Refusal as refusal:
                self._notify(reason_for(refusal))
            except UserError as error:
                self._notify(str(error))

        self._files.change(partial(decks.DECKS.edit, self._folder / HOUSE, None, entry), tell)

    def _chosen_categories(self, *, for_computers: bool) -> list[Category]:
        """Lists the categories in use. Computer players can play only those with examples."""
        chosen = (
            decks.built_in(language(), deck[1:]) if deck.startswith("/") else self._own[deck] for deck in self.chosen
        )
        return list(
            {each.name: each for deck in chosen for each in deck if each.examples or not for_computers}.values()
        )

    def other_names(self) -> Callable[[], set[tuple[str, ...]]]:
        """Returns a job, which may read files, that gathers the other names of the standard deck and those in use."""
        own = [self._own[deck] for deck in self.chosen if not deck.startswith("/")]
        packs = [(language(), pack) for pack in PACKS if pack == PACKS[0] or f"/{pack}" in self.chosen]

        def gather() -> set[tuple[str, ...]]:
            every_deck = (*own, *(decks.built_in(*pack) for pack in packs))
            return {names for deck in every_deck for category in deck for names in category.other_names}

        return gather

    @property
    def suits_computers(self) -> bool:
        return any(deck.startswith("/") or any(each.examples for each in self._own[deck]) for deck in self.chosen)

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
