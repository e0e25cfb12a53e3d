"""From the bytes of a file that a user wrote to its text, and the checks on any words in it that players will see."""

import re
import unicodedata
from contextlib import suppress
from typing import NamedTuple

from console.rules.seating import has_controls, is_visible
from console.text import text_files
from console.text.faults import FileMistake, quoted
from console.text.sentence import Sentence

_SIGNATURES = {
    b"PK\x03\x04": "file.kind_zip",
    b"\xd0\xcf\x11\xe0": "file.kind_office",
    b"%PDF-": "file.kind_pdf",
    b"{\\rtf": "file.kind_rtf",
    b"\x89PNG": "file.kind_picture",
    b"\xff\xd8\xff": "file.kind_picture",
}
_CODE_FENCE = re.compile(r"^```\w*[ \t]*$", re.MULTILINE)  # around text copied from a chat
_KANA = re.compile("[\u3041-\u30ff]{2}")
# These come along with pasted text. The joiners are not among them: Persian and emoji need those.
_UNSEEN = dict.fromkeys(map(ord, "\u00ad\u200b\u2060\ufeff"))


class Text(NamedTuple):
    words: str
    line: int | None


def _as_utf8(data: bytes) -> bytes:
    """Japanese Excel saves CSV as Shift JIS. Western text, read that way, never has two kana in a row."""
    try:
        data.decode(text_files.marked_encoding(data[:4]) or "utf-8")
    except UnicodeDecodeError:
        with suppress(UnicodeDecodeError):
            if _KANA.search(text := data.decode("cp932")):
                return text.encode()
    return data


def plain_text(data: bytes, mend: Sentence) -> str:
    """`mend` says what to do about a file that is not text."""
    text = text_files.decode(_as_utf8(data))
    kind = next((kind for signature, kind in _SIGNATURES.items() if data.startswith(signature)), None)
    if kind or "\0" in text:
        raise FileMistake(None, "file.not_text", kind=Sentence(kind or "file.kind_binary"), mend=mend)
    # A tool that adds a byte-order mark may add a second, and web pages are full of no-break spaces.
    return _CODE_FENCE.sub("", text.lstrip("\ufeff").replace("\xa0", " "))


def tidied(words: str) -> str:
    return " ".join(unicodedata.normalize("NFC", words.translate(_UNSEEN)).split())


def checked_text(text: Text, role: Sentence, limit: int) -> str:
    words = tidied(text.words)
    if "\ufffd" in words:
        raise FileMistake(text.line, "file.damaged_letter", role=role, text=quoted(words))
    if has_controls(words):
        raise FileMistake(text.line, "file.control_character", role=role, text=quoted(words))
    if not is_visible(words):
        raise FileMistake(text.line, "file.blank", role=role)
    if len(words) > limit:
        raise FileMistake(text.line, "file.too_long", role=role, text=quoted(words), length=len(words), limit=limit)
    return words
