"""Looks words up in the tables that `tables.py` derives from open lexicons."""

import gzip
from bisect import bisect_left
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

FOLDER = files("assets") / "games" / "guess_club" / "lexicon"
TABLES = ("english", "japanese")
LOOSE = "~"  # begins a meaning that is good enough for a hint, and is nobody's commonest


class Entry(NamedTuple):
    """One row of a table. Its key is a word or a phrase in small letters, with no spaces or punctuation."""

    key: str
    # n: a noun. v: a verb or an adjective. p: a plural with a meaning of its own. a: an accent makes it another word.
    flags: str = ""
    usual: str = ""  # the spelling that it is a variant of, or the singular of an irregular plural
    root: str = ""  # the verb of an irregular form
    main: frozenset[str] = frozenset()  # its commonest meanings
    other: frozenset[str] = frozenset()  # its other meanings

    @classmethod
    def from_row(cls, row: bytes) -> "Entry":
        key, flags, usual, root, main, other = (row.decode() + "\t" * 5).split("\t")[:6]
        return cls(key, flags, usual, root, frozenset(main.split()), frozenset(other.split()))

    def row(self) -> bytes:
        meanings = (" ".join(sorted(each)) for each in (self.main, self.other))
        return "\t".join((self.key, self.flags, self.usual, self.root, *meanings)).rstrip("\t").encode()


@cache
def _rows(table: str) -> bytes:
    """Sorted, and searched as they are: a dictionary of them would take thirty times the memory."""
    return gzip.decompress((FOLDER / f"{table}.tsv.gz").read_bytes())


def load() -> None:
    """So that the first reveal need not wait for the disk."""
    for table in TABLES:
        _rows(table)


@lru_cache(maxsize=4096)
def entry(key: str) -> Entry | None:
    rows, wanted = _rows("english" if key.isascii() else "japanese"), key.encode()

    def row_at(place: int) -> bytes:
        return rows[rows.rfind(b"\n", 0, place) + 1 : rows.find(b"\n", place)]

    place = bisect_left(range(len(rows)), wanted, key=lambda place: row_at(place).partition(b"\t")[0])
    found = Entry.from_row(row_at(place)) if place < len(rows) else None
    return found if found and found.key == key else None


def has(key: str, flag: str) -> bool:
    found = entry(key)
    return found is not None and flag in found.flags
