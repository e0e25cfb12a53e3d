"""Reads a deck from TOML: a version, then a [[category]] table for each category."""

import difflib
import re
import tomllib
from collections.abc import Iterator, Sequence
from itertools import chain, repeat
from typing import Any

from console.games.guess_club.decks.entries import Entry, Text
from console.text.faults import DeckError, quoted
from console.text.toml_lines import TableLines, table_lines

VERSION = 1
_DECK_KEYS = ("version", "category")
_CATEGORY_KEYS = ("name", "examples", "likely")


def parsed_toml(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        cause, _, place = str(error).rpartition(" (at ")
        numbered = re.match(r"line (\d+)", place)
        line = int(numbered[1]) if numbered else text.rstrip().count("\n") + 1
        if cause.startswith(("Illegal character '\\n'", "Found invalid character '\\n'", "Unterminated string")):
            cause = "a quote is opened and never closed"
        elif re.search("[\u2018\u2019\u201c\u201d]", text.split("\n")[line - 1]):
            cause += '; texts need straight quotes (") around them, not curly ones'
        raise DeckError(line, f"this is not valid TOML: {cause}") from None
    except (ValueError, RecursionError):
        raise DeckError(None, "a number is too long, or lists are nested too deeply") from None


def check_version(top: dict[str, Any], newest: int, line: int, noun: str) -> None:
    version = top.get("version", newest)
    if type(version) is not int or version < 1:
        raise DeckError(line, f"the version must be a whole number with no quotes, as in version = {newest}")
    if version > newest:
        raise DeckError(line, f"the {noun}'s version is newer than {newest}, the last that this release reads")


def _refuse_unknown_keys(table: dict[str, Any], known: Sequence[str], lines: TableLines) -> None:
    for key in table:
        if key in known:
            continue
        if key in _CATEGORY_KEYS:
            mend = "it belongs under a [[category]] line"
        elif close := difflib.get_close_matches(key.lower(), known, 1):
            mend = f"did you mean {close[0]}?"
        else:
            mend = f"the keys are {', '.join(known)}"
        raise DeckError(lines.of_key(key), f"{quoted(key)} is not a key here; {mend}")


def _texts(table: dict[str, Any], key: str, lines: TableLines) -> list[Text]:
    values = table.get(key, [])
    if not isinstance(values, list):
        raise DeckError(lines.of_key(key), f'{key} must be a list, as in {key} = ["cat", "dog"]')
    texts = [Text(value, lines.of_value(key, place)) for place, value in enumerate(values)]
    for text in texts:
        if not isinstance(text.words, str):
            raise DeckError(text.line, f"every answer in {key} must be in quotes, even a number")
    return texts


def _entry(table: dict[str, Any], lines: TableLines) -> Entry:
    _refuse_unknown_keys(table, _CATEGORY_KEYS, lines)
    if not isinstance(table.get("name"), str):
        raise DeckError(lines.of_key("name"), 'the category needs a name in quotes, as in name = "Pets"')
    name = Text(table["name"], lines.of_key("name"))
    return Entry(name, _texts(table, "examples", lines), lines.of_key("examples"), _texts(table, "likely", lines))


def toml_entries(text: str) -> Iterator[Entry]:
    top, *category_lines = table_lines(text)
    deck = parsed_toml(text)
    check_version(deck, VERSION, top.of_key("version"), "deck")  # first: a newer deck may have newer keys
    _refuse_unknown_keys(deck, _DECK_KEYS, top)
    tables = deck.get("category", [])
    if not isinstance(tables, list) or not all(isinstance(table, dict) for table in tables):
        raise DeckError(top.of_key("category"), "each category must start with [[category]], in double brackets")
    for table, lines in zip(tables, chain(category_lines, repeat(top)), strict=False):
        yield _entry(table, lines)
