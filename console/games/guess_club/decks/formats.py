"""Tells what kind of file a deck is."""

import re
from contextlib import suppress
from pathlib import PurePath

from console.text import text_files
from console.text.faults import DeckError

ENDINGS = (".csv", ".tsv", ".toml")

_SIGNATURES = {
    b"PK\x03\x04": "a workbook (.xlsx, .ods, .numbers) or another zip file",
    b"\xd0\xcf\x11\xe0": "an Excel workbook (.xls) or another Office file",
    b"%PDF-": "a PDF",
    b"{\\rtf": "rich text (.rtf)",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
}
_CODE_FENCE = re.compile(r"^```\w*[ \t]*$", re.MULTILINE)  # around text copied from a chat
_TOML_LINE = re.compile(r"^[ \t]*(\[\[?[ \t]*categor|(version|category)[ \t]*=)", re.MULTILINE)
_KANA = re.compile("[\u3041-\u30ff]{2}")


def _as_utf8(data: bytes) -> bytes:
    """Japanese Excel saves CSV as Shift JIS. Western text, read that way, never has two kana in a row."""
    try:
        data.decode(text_files.marked_encoding(data[:4]) or "utf-8")
    except UnicodeDecodeError:
        with suppress(UnicodeDecodeError):
            if _KANA.search(text := data.decode("cp932")):
                return text.encode()
    return data


def plain_text(data: bytes) -> str:
    text = text_files.decode(_as_utf8(data))
    kind = next((kind for signature, kind in _SIGNATURES.items() if data.startswith(signature)), None)
    if kind or "\0" in text:
        raise DeckError(None, f"this is {kind or 'a binary file'}, not plain text; save the deck as CSV")
    # A tool that adds a byte-order mark may add a second, and web pages are full of no-break spaces.
    return _CODE_FENCE.sub("", text.lstrip("\ufeff").replace("\xa0", " "))


def ending(name: str, text: str) -> str:
    """One of ENDINGS: the name's own, or else the one that suits the text."""
    given = PurePath(name).suffix.lower()
    if given in ENDINGS:
        return given
    return ".toml" if _TOML_LINE.search(text) else ".csv"
