"""Reads a deck from an Excel workbook (.xlsx), taking each cell as the spreadsheet shows it."""

import datetime
import io
import re
import warnings
import zipfile
from typing import Any

from console.games.guess_club.decks import table_deck
from console.games.guess_club.decks.entries import categories
from console.games.guess_club.decks.headings import Row
from console.games.guess_club.rules.category import Category
from console.rules.seating import folded
from console.text.faults import FileMistake

MAX_UNPACKED_BYTES, MAX_ROWS, MAX_COLUMNS, MAX_SHEETS = 5_000_000, 10_000, 100, 20
_DATE_PARTS = {"yyyy": "%Y", "yy": "%y", "mmmm": "%B", "mmm": "%b", "mm": "%m", "dd": "%d"}


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04") and b"xl/workbook.xml" in data


def _date(date: datetime.date, shown_as: str) -> str:
    """A spreadsheet turns "Dec 25" or "7-11" into a date, and keeps in its format how it was typed."""
    parts = {name: date.strftime(code) for name, code in _DATE_PARTS.items()}
    parts |= {"m": str(date.month), "d": str(date.day)}
    pattern = re.sub(r'\[.*?\]|["\\]|;.*', "", shown_as.lower())
    if any(part not in parts for part in re.findall("[a-z]+", pattern)):
        return date.strftime("%Y-%m-%d")
    return re.sub("[a-z]+", lambda part: parts[part[0]], pattern)


def _number(number: float, shown_as: str) -> str:
    if not (plain := re.fullmatch(r'"?([$£€¥]?)"?(#,##)?(0+)(?:\.(0+))?(%?)', shown_as)):
        return f"{number:.15g}"
    currency, thousands, whole, decimals, percent = plain.groups("")
    width = len(whole) + len(decimals) + bool(decimals)
    return f"{currency}{number * (100 if percent else 1):0{width}{',' if thousands else ''}.{len(decimals)}f}{percent}"


def _text(cell: Any) -> str:
    match value := cell.value:
        case None:
            return ""
        case bool():
            return str(value).upper()
        case int() | float():
            return _number(value, cell.number_format)
        case datetime.date():
            return _date(value, cell.number_format)
        case datetime.time():
            return f"{value.hour}:{value.minute:02}"
    return table_deck.tidy_cell(str(value))


def _rows(sheet: Any) -> list[Row]:
    sheet.reset_dimensions()  # some programs write the sheet's size wrongly
    rows = []
    for number, cells in enumerate(sheet.iter_rows(max_col=MAX_COLUMNS, max_row=MAX_ROWS + 1), 1):
        if any(texts := [_text(cell) for cell in cells]):
            if number > MAX_ROWS:
                raise FileMistake(None, "deck.too_many_rows", limit=MAX_ROWS)
            rows.append(Row(number, texts))
    return rows


def _visible_sheets(data: bytes) -> dict[str, list[Row]]:
    import openpyxl  # slow to load, and seldom needed

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise FileMistake(None, "deck.unpacks_too_large", limit=MAX_UNPACKED_BYTES // 1_000_000)
        with warnings.catch_warnings(action="ignore"):  # of styles and the like, which it leaves out
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
            sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            if len(sheets) > MAX_SHEETS:
                raise FileMistake(None, "deck.too_many_sheets", limit=MAX_SHEETS)
            return {sheet.title: rows for sheet in sheets if (rows := _rows(sheet))}
    except FileMistake:
        raise
    except Exception:  # a damaged workbook fails in any way at all
        raise FileMistake(None, "deck.damaged_workbook") from None


def workbook_categories(data: bytes) -> list[Category]:
    """From every sheet that has a header. With none, the first sheet must be a plain list."""
    sheets = _visible_sheets(data)
    headers = {title: table_deck.find_header(rows[: table_deck.MAX_TITLE_ROWS + 1]) for title, rows in sheets.items()}
    deck: dict[str, Category] = {}
    for title in [title for title in sheets if headers[title]] or list(sheets)[:1]:
        header, rows = headers[title], sheets[title]
        try:
            found = categories(table_deck.table_entries(header, rows) if header else table_deck.list_entries(rows))
        except FileMistake as mistake:
            mistake.sheet = title
            raise
        for category in found:
            deck.setdefault(folded(category.name), category)
    return list(deck.values())
