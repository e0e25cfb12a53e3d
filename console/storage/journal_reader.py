"""Reads a journal beside whichever console is writing it. All of this may wait."""

import zlib
from pathlib import Path

from console.storage.journal_file import JournalFile, StoredGame

_STAMPS = """
SELECT id, CAST(setup AS BLOB), (SELECT coalesce(max(number), -1) FROM commands WHERE game_id = id) FROM games
"""


class JournalReader(JournalFile):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder, read_only=True)

    def stamps(self) -> dict[int, int]:
        """By each game's id, a number that changes when the game does: moves are only ever added."""
        return {game_id: (last + 1) << 32 | zlib.crc32(setup) for game_id, setup, last in self._db.rows(_STAMPS)}

    def game(self, game_id: int) -> StoredGame | None:
        return next(self.games(f"WHERE id = {game_id:d}"), None)

    def note(self, name: str) -> str | None:
        return next((note for (note,) in self._db.rows("SELECT note FROM notes WHERE name = ?", name)), None)
