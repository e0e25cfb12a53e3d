"""Reads a deck from a table: a header, then one category a row."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from console.games.guess_club.decks.csv_rows import Row, possible_separators, rows, unwrapped
from console.games.guess_club.decks.entries import Entry, Text
from console.games.guess_club.rules.category import EXAMPLES
from console.rules.seating import folded
from console.text.faults import DeckError, quoted

_MAX_TITLE_ROWS = 100
_EXAMPLE_HEADINGS = [f"example{number}" for number in range(1, EXAMPLES + 1)]
_NEEDED_HEADINGS = ["category", *_EXAMPLE_HEADINGS]
_LIKELY_HEADING = re.compile(r"likely|more|extra|answer|example\d")
_HEADER = ",".join(_NEEDED_HEADINGS)


class _Columns(NamedTuple):
    category: int
    examples: list[int]
    likely: set[int]


def _headings(row: Row) -> list[str]:
    """`Example 1`, `example_1` and `EXAMPLE 01` are all the same heading."""
    return [re.sub(r"(?<=example)0", "", re.sub(r"[\W_]", "", folded(cell))) for cell in row.cells]


def _find_header(text: str) -> tuple[Row, str]:
    """The row that has most of the headings, and the separator that shows them. Any rows above it are titles."""
    best: tuple[Row, str] | None = None
    most = 1  # a title may well be the one word "Category"
    faults = []
    for separator in possible_separators(text):
        try:
            for row in islice(rows(text, separator), _MAX_TITLE_ROWS + 1):
                found = len(set(_headings(row)).intersection(_NEEDED_HEADINGS))
                if found == len(_NEEDED_HEADINGS):
                    return row, separator
                if found > most:
                    best, most = (row, separator), found
        except DeckError as fault:  # perhaps only because this is the wrong separator
            faults.append(fault)
    if best:
        return best
    raise faults[0] if faults else DeckError(1, f"there is no header; put {_HEADER} above the categories")


def _columns(header: Row) -> _Columns:
    headings = _headings(header)
    for needed in _NEEDED_HEADINGS:
        if needed not in headings:
            raise DeckError(header.line, f"the header has no {needed} column; it needs {_HEADER}")
        if headings.count(needed) > 1:
            raise DeckError(header.line, f"the header has more than one {needed} column")
    return _Columns(
        headings.index("category"),
        [headings.index(heading) for heading in _EXAMPLE_HEADINGS],
        {
            place
            for place, heading in enumerate(headings)
            if _LIKELY_HEADING.match(heading) and heading not in _EXAMPLE_HEADINGS
        },
    )


def _refuse_overflow(row: Row, width: int, separator: str) -> None:
    """A cell past the last heading most often means that a bare separator has pushed the others along."""
    if stray := next(filter(None, row.cells[width:]), None):
        raise DeckError(
            row.line,
            f"{quoted(stray)} is in a column with no heading; head the column likely, "
            f"or put quotes around any text that contains {separator!r}",
        )


def _entry(row: Row, columns: _Columns) -> Entry:
    filled = {place: Text(cell, row.line) for place, cell in enumerate(row.cells) if cell}
    examples = [filled[place] for place in columns.examples if place in filled]
    more = [text for place, text in filled.items() if place in columns.likely]
    return Entry(filled.get(columns.category, Text("", row.line)), examples, row.line, examples + more)


def csv_entries(text: str) -> Iterator[Entry]:
    text = unwrapped(text)
    header, separator = _find_header(text)
    columns = _columns(header)
    width = max(place for place, cell in enumerate(header.cells, 1) if cell)
    for row in rows(text, separator):
        if row.line > header.line and row.cells != header.cells:  # two decks pasted together have two headers
            _refuse_overflow(row, width, separator)
            entry = _entry(row, columns)
            if entry.name.words or entry.likely:  # or else the row holds only a number or a note
                yield entry
