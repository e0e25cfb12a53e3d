"""Reads a deck from TOML: a version, then a [[category]] table for each category."""

from typing import Any

from console.games.guess_club.decks.entries import Entry, categories, with_other_names
from console.games.guess_club.rules.category import Category
from console.text import toml_files
from console.text.faults import FileMistake
from console.text.sentence import Sentence
from console.text.toml_lines import Place
from console.text.written import Text

VERSION = 1
_DECK_KEYS = ("version", "other_names", "category")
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


def _other_names(deck: dict[str, Any], top: Place) -> list[list[Text]]:
    lists = deck.get("other_names", [])
    for number, names in enumerate(lists if isinstance(lists, list) else [None]):
        if not (isinstance(names, list) and len(names) > 1 and all(isinstance(name, str) for name in names)):
            raise FileMistake(top.line_of("other_names", number), "deck.bad_other_names")
    return [[Text(name, top.line_of("other_names", number)) for name in names] for number, names in enumerate(lists)]


def _entry(table: dict[str, Any], place: Place) -> Entry:
    toml_files.refuse_unknown_keys(table, _CATEGORY_KEYS, place, _ELSEWHERE)
    if not isinstance(table.get("name"), str):
        raise FileMistake(place.line_of("name"), "deck.no_name")
    name = Text(table["name"], place.line_of("name"))
    return Entry(name, _texts(table, "examples", place), place.line_of("examples"), _texts(table, "likely", place))


def toml_categories(text: str) -> list[Category]:
    deck, top = toml_files.parsed(text, VERSION)
    toml_files.refuse_unknown_keys(deck, _DECK_KEYS, top, _ELSEWHERE)
    entries = (_entry(table, place) for table, place in toml_files.tables(deck, "category", top))
    return with_other_names(categories(entries), _other_names(deck, top))
