"""Which files in a data folder are the console's. No other is copied, moved or deleted, and no link is followed."""

import os
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from pathlib import Path, PurePosixPath

from console.errors import UserError
from console.storage import journal_file

JOURNAL = journal_file.FILE
JOURNAL_FILES = tuple(JOURNAL + ending for ending in ("-wal", "-shm", "-journal", ""))
CALIBRATION, USB_BUTTONS = "calibration.json", "usb-buttons.json"
# Each folder of owners' files: their endings, and the most bytes that the console reads of one.
FOLDERS = {
    "decks": ((".csv", ".tsv", ".toml", ".xlsx"), 1_000_000),
    "cards": ((".toml", ".toml.txt"), 100_000),
    "music": ((".ogg", ".mp3", ".flac", ".wav"), 64_000_000),
}
SET_ASIDE = "before-restore-"  # and a number
_SMALL = 100_000


@cache
def pieces() -> set[str]:
    """The names under which an owner's music is played."""
    assets = files("assets")
    folders = [assets / "music", *(game / "music" for game in (assets / "games").iterdir())]
    return {file.name.removesuffix(".toml") for each in folders if each.is_dir() for file in each.iterdir()}


def most_bytes(name: str) -> int | None:
    """For a path within the data folder. None unless the console would read it. The journal and settings are apart."""
    if name in (CALIBRATION, USB_BUTTONS):
        return _SMALL
    folder, _, file = name.partition("/")
    endings, most = FOLDERS.get(folder, ((), 0))
    if "/" in file or file.startswith((".", "~$")) or not file.lower().endswith(endings):
        return None
    return None if folder == "music" and PurePosixPath(file).stem.lower() not in pieces() else most


def names_in(folder: Path) -> list[str]:
    """None for a link, or for anything else that is not a folder."""
    return sorted(path.name for path in folder.iterdir()) if is_folder(folder) else []


def owners_files(data: Path) -> Iterator[str]:
    """All but the journal and the settings. A link in the place of a folder counts as one file."""
    yield from (name for name in (CALIBRATION, USB_BUTTONS) if os.path.lexists(data / name))
    for folder in FOLDERS:
        if (data / folder).is_symlink():
            yield folder
        names = (f"{folder}/{name}" for name in names_in(data / folder))
        yield from (name for name in names if most_bytes(name) and not is_folder(data / name))


def is_folder(path: Path) -> bool:
    return path.is_dir() and not path.is_symlink()


def everything(data: Path) -> list[str]:
    """What a restore replaces, but for the settings."""
    return [*(name for name in JOURNAL_FILES if os.path.lexists(data / name)), *owners_files(data)]


def check_writable(data: Path, settings_file: Path | None = None) -> None:
    """Finds beforehand what would stop a restore or an erasure half-way."""
    folders = [data, *(data / name for name in FOLDERS if not (data / name).is_symlink())]
    if settings_file:
        if settings_file.exists() and not settings_file.is_file():
            raise UserError(f"{settings_file} is not a file.")
        folders.append(next(each for each in settings_file.resolve().parents if each.exists()))
    for folder in filter(Path.exists, folders):
        if not folder.is_dir():
            raise UserError(f"{folder} is not a folder.")
        if not os.access(folder, os.R_OK | os.W_OK | os.X_OK):
            raise UserError(f"{folder} cannot be written. Change its owner, or switch off its write protection.")
