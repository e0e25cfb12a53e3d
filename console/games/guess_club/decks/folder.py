"""The folder of hosts' decks."""

import os
import re
import threading
import unicodedata
from itertools import count
from pathlib import Path, PurePath

from console.errors import UserError
from console.games.guess_club.decks import formats
from console.games.guess_club.decks.reading import MAX_BYTES, read_deck
from console.games.guess_club.rules.category import Category
from console.text import text_files
from console.text.faults import user_error

MAX_FILES = 50
_MAX_STEM = 40  # characters: even at four bytes each, within what a file system allows
_SKIPPED = (".", "~$")  # hidden files, which LibreOffice's locks are too, and Excel's locks
_storing = threading.Lock()  # so that two uploads cannot choose the same free name


def _deck_files(folder: Path) -> list[Path]:
    paths = (path for path in folder.iterdir() if not path.name.startswith(_SKIPPED))
    decks = (path for path in paths if path.suffix.lower() in formats.ENDINGS)
    return sorted(decks, key=lambda path: (path.name.casefold(), path.name))


def _read(path: Path, name: str) -> list[Category]:
    """Errors give only `name`, since guests' phones show them."""
    try:
        if not path.is_file():  # opening a pipe would wait for ever
            raise user_error("file.not_a_file", name=name)
        with path.open("rb") as file:
            return read_deck(file.read(MAX_BYTES + 1), name)
    except OSError as error:
        raise user_error("file.unreadable", name=name, cause=error.strerror) from None


def from_folder(folder: Path) -> tuple[dict[str, list[Category]], list[UserError]]:
    """The decks by file name, and an error for each file that could not be used."""
    try:
        paths = _deck_files(folder)
    except FileNotFoundError:
        return {}, []
    except OSError as error:
        return {}, [user_error("file.unreadable_folder", name=folder.name, cause=error.strerror)]
    decks, errors = {}, []
    for path in paths:
        name = os.fsencode(path.name).decode(errors="replace")  # a name that is not UTF-8 could not be sent or drawn
        try:
            decks[name] = _read(path, name)
        except UserError as error:
            errors.append(UserError(*error.args))  # without the frames that hold the file
    return decks, errors


def _safe_name(name: str) -> PurePath:
    """Keeps letters of any script and digits, and nothing that leads out of the folder or hides the file."""
    given = PurePath(unicodedata.normalize("NFC", re.split(r"[/\\]", name)[-1]))
    kept = "".join(
        letter if unicodedata.category(letter)[0] in "LMN" or letter in "-_" else " " for letter in given.stem
    )
    stem = " ".join(kept.split())[:_MAX_STEM].strip("- ") or "deck"
    return PurePath(stem + (given.suffix.lower() if given.suffix.lower() in formats.ENDINGS else ""))


def _place_for(folder: Path, name: PurePath, data: bytes) -> Path:
    """The first of name, name-2, name-3... that is free or already holds `data`."""
    paths = (folder / (name.with_stem(f"{name.stem}-{number}") if number > 1 else name) for number in count(1))
    return next(path for path in paths if not os.path.lexists(path) or _holds(path, data))


def _holds(path: Path, data: bytes) -> bool:
    return path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data


def store(folder: Path, name: str, data: bytes) -> list[Category]:
    """Checks an uploaded deck, then keeps it. The same upload twice is kept once."""
    safe = _safe_name(name)
    deck = read_deck(data, safe.name)
    safe = safe.with_suffix(formats.ending(safe.name, data))
    try:
        with _storing:
            folder.mkdir(parents=True, exist_ok=True)
            path = _place_for(folder, safe, data)
            if not path.exists():
                if len(_deck_files(folder)) >= MAX_FILES:
                    raise user_error("deck.folder_full", name=safe, limit=MAX_FILES)
                text_files.write(path, data)
    except OSError as error:
        raise user_error("file.unwritable", name=safe, cause=error.strerror) from None
    return deck
