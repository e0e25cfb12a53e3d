"""From a file's bytes to its checked categories."""

from functools import cache
from importlib.resources import files

from console.games.guess_club.decks import formats
from console.games.guess_club.decks.csv_deck import csv_entries
from console.games.guess_club.decks.entries import categories
from console.games.guess_club.decks.toml_deck import toml_entries
from console.games.guess_club.rules.category import Category
from console.text.faults import DeckError, check_size
from console.text.words import Language

MAX_BYTES = 1_000_000
_EDITIONS: dict[Language, str] = {"en": "standard.toml", "ja": "standard.ja.toml"}


def _categories(data: bytes, name: str) -> list[Category]:
    check_size(data, MAX_BYTES)
    text = formats.plain_text(data)
    entries = toml_entries if formats.ending(name, text) == ".toml" else csv_entries
    if text.strip() and (deck := categories(entries(text))):
        return deck
    raise DeckError(text.rstrip().count("\n") + 1, "the file ends with no categories in it")


def read_deck(data: bytes, name: str) -> list[Category]:
    """`name` decides the format, and stands in the error. Every category has its examples among its likely answers."""
    try:
        return _categories(data, name)
    except DeckError as fault:
        raise fault.in_file(name) from None


@cache
def built_in(language: Language = "en") -> list[Category]:
    """Each four in a row are a card."""
    deck = files("assets") / "games" / "guess_club" / "decks" / _EDITIONS[language]
    return read_deck(deck.read_bytes(), deck.name)
