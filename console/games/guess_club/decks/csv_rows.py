"""Splits a spreadsheet's text into rows of tidy cells."""

import csv
import re
from collections.abc import Iterator
from typing import NamedTuple

from console.games.guess_club.decks.entries import tidied
from console.text.faults import DeckError

_SEPARATORS = ",;\t|"
_DECLARED_SEPARATOR = re.compile(r'"?sep=([^"\s])', re.IGNORECASE)
_TEXT_FORMULA = re.compile(r'="([^"]*)"')  # how exports keep a spreadsheet from turning 03 into 3
_WHOLE_LINE_QUOTED = re.compile(r'^"((?:[^"\n]|"")*)"$', re.MULTILINE)


class Row(NamedTuple):
    line: int  # where it starts
    cells: list[str]


def possible_separators(text: str) -> str:
    declared = _DECLARED_SEPARATOR.match(text)
    return (declared[1] if declared else "") + _SEPARATORS


def unwrapped(text: str) -> str:
    """Undoes what a spreadsheet does to CSV that was pasted into its first column: it quotes each line whole."""
    if re.search(r'^"category[,;] ?example', text, re.IGNORECASE | re.MULTILINE):
        return _WHOLE_LINE_QUOTED.sub(lambda line: line[1].replace('""', '"'), text)
    return text


def _cell(raw: str) -> str:
    formula = _TEXT_FORMULA.fullmatch(raw.strip())
    return tidied(formula[1] if formula else raw)


def _quotes_close(lines: list[str], separator: str) -> bool:
    try:
        list(csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        return False
    return True


def rows(text: str, separator: str) -> Iterator[Row]:
    """The rows that have anything in them."""
    lines = [f"{line}\n" for line in text.split("\n")]
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    done = 0
    try:
        for raw in reader:
            # Strict reading refuses a space after a closing quote, so it is kept for cells that run past their line.
            if any("\n" in cell for cell in raw) and not _quotes_close(lines[done : reader.line_num], separator):
                raise DeckError(done + 1, 'a quote (") is opened and never closed')
            if any(cells := [_cell(cell) if cell else "" for cell in raw]):
                yield Row(done + 1, cells)
            done = reader.line_num
    except csv.Error:
        raise DeckError(done + 1, 'a cell is far too long; is a quote (") never closed?') from None
