"""The folder of owners' cards. The lobby looks at it all the time, so a file is read again only when it changes."""

import os
import stat
from functools import lru_cache
from pathlib import Path

from console.errors import UserError
from console.games.guessocracy.cards.reading import MAX_BYTES, CardFile, built_in, read_cards
from console.games.guessocracy.rules.card import Card
from console.rules.seating import folded

MAX_FILES = 20
_ENDINGS = (".toml", ".toml.txt")  # the second is how Notepad saves the first


@lru_cache(maxsize=2 * MAX_FILES)
def _read(path: Path, name: str, _changed: tuple[int, int]) -> CardFile | str:
    with path.open("rb") as file:
        try:
            return read_cards(file.read(MAX_BYTES + 1), name)
        except UserError as error:
            return str(error)


def _file_or_fault(path: Path) -> CardFile | str:
    name = os.fsencode(path.name).decode(errors="replace")  # a name that is not UTF-8 could not be drawn
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):  # opening a pipe would wait for ever
            return f"{name} is not a file"
        return _read(path, name, (status.st_ctime_ns, status.st_size))
    except OSError as error:
        return f"{name} cannot be read: {error.strerror}"


def _files(folder: Path) -> list[CardFile | str]:
    try:
        paths = sorted(path for path in folder.iterdir() if path.name.lower().endswith(_ENDINGS))
    except FileNotFoundError:
        return []
    except OSError as error:
        return [f"The folder {folder.name} cannot be read: {error.strerror}"]
    paths = [path for path in paths if not path.name.startswith(".")]
    over = [f"Only the first {MAX_FILES} of the {len(paths)} files are read"] if len(paths) > MAX_FILES else []
    return [*map(_file_or_fault, paths[:MAX_FILES]), *over]


def faults(folder: Path | None) -> list[str]:
    """A sentence for each file that cannot be used."""
    return [each for each in (_files(folder) if folder else ()) if isinstance(each, str)]


def in_play(folder: Path | None) -> list[Card]:
    """The built-in cards and the owner's. A card takes the place of an earlier one with its title."""
    own = [each for each in (_files(folder) if folder else ()) if isinstance(each, CardFile)]
    standard = built_in() if all(file.built_in for file in own) else ()
    cards = (*standard, *(card for file in own for card in file.cards))
    return list({folded(card.name): card for card in cards}.values())
