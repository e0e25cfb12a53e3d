"""Reads a deck from TOML: a version, then a [[category]] table for each category."""

from collections.abc import Iterator
from typing import Any

from console.games.guess_club.decks.entries import Entry
from console.text import toml_files
from console.text.faults import FileMistake
from console.text.sentence import Sentence
from console.text.toml_lines import Place
from console.text.written import Text

VERSION = 1
_DECK_KEYS = ("version", "category")
_CATEGORY_KEYS = ("name", "examples", "likely")
_ELSEWHERE = dict.fromkeys(_CATEGORY_KEYS, Sentence("toml.belongs_under", key="category"))


def _texts(table: dict[str, Any], key: str, place: Place) -> list[Text]:
    values = table.get(key, [])
    if not isinstance(values, list):
        raise FileMistake(place.line_of(key), "deck.not_a_list", key=key)
    texts = [Text(value, place.line_of(key, number)) for number, value in enumerate(values)]
    for text in texts:
        if not isinstance(text.words, str):
            raise FileMistake(text.line, "deck.unquoted_answer", key=key)
    return texts


def _entry(table: dict[str, Any], place: Place) -> Entry:
    toml_files.refuse_unknown_keys(table, _CATEGORY_KEYS, place, _ELSEWHERE)
    if not isinstance(table.get("name"), str):
        raise FileMistake(place.line_of("name"), "deck.no_name")
    name = Text(table["name"], place.line_of("name"))
    return Entry(name, _texts(table, "examples", place), place.line_of("examples"), _texts(table, "likely", place))


def toml_entries(text: str) -> Iterator[Entry]:
    deck, top = toml_files.parsed(text, VERSION)
    toml_files.refuse_unknown_keys(deck, _DECK_KEYS, top, _ELSEWHERE)
    for table, place in toml_files.tables(deck, "category", top):
        yield _entry(table, place)
