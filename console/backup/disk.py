"""Steps on the disk that must outlast a power cut, and room for them."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from console.errors import UserError

CHUNK = 1 << 18
_SPARE = 20_000_000  # bytes that are left for the game in play


@contextmanager
def explained(what_failed: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        where = f" ({error.filename})" if isinstance(error.filename, str) else ""
        raise UserError(f"{what_failed}: {error.strerror or error}{where}.") from None


def sync(path: Path) -> None:
    """A file's contents, or a folder's names. Never for a live journal: to close it would drop SQLite's locks."""
    opened = os.open(path, os.O_RDONLY)
    try:
        os.fsync(opened)
    finally:
        os.close(opened)


def make_folder(folder: Path) -> None:
    if not folder.is_dir():
        make_folder(folder.parent)
        folder.mkdir(0o700)
        sync(folder.parent)


def move(source: Path, target: Path) -> None:
    make_folder(target.parent)
    source.rename(target)
    for folder in dict.fromkeys((target.parent, source.parent)):
        sync(folder)


def remove_tree(folder: Path) -> None:
    """Only for folders that hold nothing but the console's own work."""
    if folder.exists():
        shutil.rmtree(folder)


def check_room(folder: Path, size: int) -> None:
    free = shutil.disk_usage(folder).free
    if free < size + _SPARE:
        needed = (size + _SPARE) // 10**6 + 1
        raise UserError(
            f"There is not enough room in {folder}: {needed:,} MB are needed, and {free // 10**6:,} are free."
        )


def scratch_folder() -> Path:
    """For files that may be too large for /tmp, which is often held in memory."""
    on_disk = "TMPDIR" not in os.environ and os.access("/var/tmp", os.W_OK)
    return Path("/var/tmp" if on_disk else tempfile.gettempdir())
