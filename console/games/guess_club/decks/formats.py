"""Tells what kind of file a deck is."""

import re
from pathlib import PurePath

from console.games.guess_club.decks.workbook import is_workbook
from console.text import written
from console.text.sentence import Sentence

ENDINGS = (".csv", ".tsv", ".toml", ".xlsx")
_TOML_LINE = re.compile(r"^[ \t]*(\[\[?[ \t]*categor|(version|category)[ \t]*=)", re.MULTILINE)


def plain_text(data: bytes) -> str:
    return written.plain_text(data, Sentence("deck.save_as"))


def ending(name: str, data: bytes) -> str:
    """One of ENDINGS: the name's own if it suits the contents, or else the one that does."""
    if is_workbook(data):
        return ".xlsx"
    given = PurePath(name).suffix.lower()
    if given in ENDINGS and given != ".xlsx":
        return given
    return ".toml" if _TOML_LINE.search(plain_text(data)) else ".csv"
