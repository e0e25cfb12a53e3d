"""From a file's bytes to its checked categories."""

from functools import cache
from importlib.resources import files

from console.games.guess_club.decks import formats
from console.games.guess_club.decks.csv_deck import csv_entries
from console.games.guess_club.decks.entries import categories
from console.games.guess_club.decks.toml_deck import toml_categories
from console.games.guess_club.decks.workbook import workbook_categories
from console.games.guess_club.rules.category import Category
from console.text.faults import FileMistake, check_size, last_line
from console.text.words import Language

MAX_BYTES = 1_000_000
PACKS = ("standard", "party", "children")  # the decks that ship
_EDITIONS: dict[Language, str] = {"en": ".toml", "ja": ".ja.toml"}


def _categories(data: bytes, name: str) -> list[Category]:
    check_size(data, MAX_BYTES)
    ending = formats.ending(name, data)
    if ending == ".xlsx":
        deck, end = workbook_categories(data), None
    else:
        text = formats.plain_text(data)
        deck, end = toml_categories(text) if ending == ".toml" else categories(csv_entries(text)), last_line(text)
    if not deck:
        raise FileMistake(end, "deck.empty")
    return deck


def read_deck(data: bytes, name: str) -> list[Category]:
    """`name` decides the format, and stands in the error. Every category has its examples among its likely answers."""
    try:
        return _categories(data, name)
    except FileMistake as mistake:
        raise mistake.in_file(name) from None


@cache
def built_in(language: Language = "en", pack: str = PACKS[0]) -> list[Category]:
    """Each four in a row are a card."""
    deck = files("assets") / "games" / "guess_club" / "decks" / f"{pack}{_EDITIONS[language]}"
    return read_deck(deck.read_bytes(), deck.name)
