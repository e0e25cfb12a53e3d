"""The journal: every game's commands, its photos and the seats, in one SQLite file."""

import fcntl
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from console.errors import UserError

VERSION = 1
FILE = "journal.sqlite3"

_SCHEMA = f"""
BEGIN;
CREATE TABLE games (id INTEGER PRIMARY KEY, game TEXT NOT NULL, setup TEXT NOT NULL, open INTEGER NOT NULL);
CREATE INDEX open_games ON games (id) WHERE open;
CREATE TABLE commands (
    game_id INTEGER NOT NULL REFERENCES games, number INTEGER NOT NULL, command TEXT NOT NULL,
    PRIMARY KEY (game_id, number)
) WITHOUT ROWID;
CREATE TABLE photos (
    game_id INTEGER NOT NULL REFERENCES games, number INTEGER NOT NULL, jpeg BLOB NOT NULL,
    PRIMARY KEY (game_id, number)
);
CREATE TABLE notes (name TEXT PRIMARY KEY, note TEXT NOT NULL);
PRAGMA user_version = {VERSION};
COMMIT;
"""


@dataclass(frozen=True)
class StoredGame:
    id: int
    game: str
    setup: str
    commands: tuple[str, ...]


class Journal:
    """Each write is on the disk when its method returns. With no folder, it lives in memory."""

    def __init__(self, folder: Path | None, *, read_only: bool = False) -> None:
        self.folder = folder
        self._name = str(folder / FILE) if folder else ":memory:"
        with ExitStack() as opened, self._explained():
            if folder and not read_only:
                self._lock(folder, opened)
            self._db = sqlite3.connect(self._name)
            opened.callback(self._db.close)
            self._prepare(read_only)
            self._opened = opened.pop_all()

    @staticmethod
    def _lock(folder: Path, opened: ExitStack) -> None:
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        lock = opened.enter_context((folder / "journal.lock").open("a"))
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise UserError(f"Another Tallybox is using {folder}. Close it, or give another --data-dir.") from None

    def _prepare(self, read_only: bool) -> None:
        (version,) = self._db.execute("PRAGMA user_version").fetchone()
        if version > VERSION:
            raise UserError(
                f"{self._name} has format {version}, from a newer Tallybox; this one reads up to {VERSION}."
            )
        if version == 0 and self._db.execute("SELECT 1 FROM sqlite_master").fetchone():
            raise UserError(f"{self._name} is a database, but not a Tallybox journal.")
        if not read_only:
            self._db.execute("PRAGMA journal_mode = WAL")
            self._db.execute("PRAGMA synchronous = FULL")
        if version == 0:
            if read_only:  # a console was stopped before it wrote anything
                self._db.close()
                self._db = sqlite3.connect(":memory:")
            self._db.executescript(_SCHEMA)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            raise UserError(f"The journal {self._name} cannot be used: {cause}.") from None

    def close(self) -> None:
        self._opened.close()

    def begin(self, game: str, setup: str) -> int:
        with self._explained(), self._db:
            cursor = self._db.execute("INSERT INTO games (game, setup, open) VALUES (?, ?, 1)", (game, setup))
        assert cursor.lastrowid is not None
        return cursor.lastrowid

    def append(self, game_id: int, number: int, command: str, *, photo: bytes | None, last: bool) -> None:
        with self._explained(), self._db:
            self._db.execute("INSERT INTO commands VALUES (?, ?, ?)", (game_id, number, command))
            if photo:
                self._db.execute("INSERT INTO photos VALUES (?, ?, ?)", (game_id, number, photo))
            if last:
                self._db.execute("UPDATE games SET open = 0 WHERE id = ?", (game_id,))

    def abandon(self, game_id: int) -> None:
        """The game stays in the history, and is no longer resumed."""
        with self._explained(), self._db:
            self._db.execute("UPDATE games SET open = 0 WHERE id = ?", (game_id,))

    def latest_photo(self, game_id: int) -> bytes | None:
        query = "SELECT jpeg FROM photos WHERE game_id = ? ORDER BY number DESC LIMIT 1"
        with self._explained():
            row = self._db.execute(query, (game_id,)).fetchone()
        return row[0] if row else None

    def _games(self, clause: str) -> Iterator[StoredGame]:
        query = "SELECT command FROM commands WHERE game_id = ? ORDER BY number"
        with self._explained():
            for game_id, game, setup in self._db.execute(f"SELECT id, game, setup FROM games {clause}").fetchall():
                yield StoredGame(game_id, game, setup, tuple(row[0] for row in self._db.execute(query, (game_id,))))

    def games(self) -> Iterator[StoredGame]:
        return self._games("ORDER BY id")

    def unfinished(self) -> StoredGame | None:
        return next(self._games("WHERE open ORDER BY id DESC LIMIT 1"), None)

    def note(self, name: str) -> str | None:
        with self._explained():
            row = self._db.execute("SELECT note FROM notes WHERE name = ?", (name,)).fetchone()
        return row[0] if row else None

    def write_note(self, name: str, note: str) -> None:
        with self._explained(), self._db:
            self._db.execute("INSERT OR REPLACE INTO notes VALUES (?, ?)", (name, note))
