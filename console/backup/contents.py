"""What a backup is: a zip file with a list of its contents, and its limits."""

from collections import Counter
from typing import Annotated

from msgspec import Meta, Struct

VERSION = 1
MANIFEST = "tallybox-backup.json"
SETTINGS = "settings.toml"

MOST_BYTES = 4_000_000_000  # of the file, and of all that it unpacks to
MOST_FILES = 1000


class Manifest(Struct, frozen=True):
    version: Annotated[int, Meta(ge=1)]
    release: Annotated[str, Meta(max_length=40)]  # of the Tallybox that made it
    made: Annotated[int, Meta(ge=0, le=2**35)]  # seconds since 1970, by the box's calendar
    finished_only: bool
    files: dict[str, int]  # the size of each of the others


class Summary(Struct, frozen=True):
    """Of a backup that has been written, or is ready to be put in place."""

    games: int
    photos: int
    regulars: int
    decks: int
    card_files: int
    music: int
    made: int
    finished_only: bool
    remarks: tuple[str, ...] = ()  # what was left out, or left as it is, and why
    set_aside: str | None = None  # the folder to which a restore moves what is there, if anything is

    @classmethod
    def of(cls, manifest: Manifest, in_journal: tuple[int, int, int], remarks: list[str]) -> "Summary":
        """`in_journal` counts the games, the photos and the regulars."""
        files = Counter(name.partition("/")[0] for name in manifest.files)
        own = (files["decks"], files["cards"], files["music"])
        return cls(*in_journal, *own, manifest.made, manifest.finished_only, tuple(remarks))

    def __str__(self) -> str:
        counts = {
            "game": self.games,
            "photo": self.photos,
            "regular": self.regulars,
            "deck": self.decks,
            "card file": self.card_files,
            "music file": self.music,
        }
        parts = [f"{count:,} {noun}{'s' * (count != 1)}" for noun, count in counts.items() if count or noun == "game"]
        return f"{', '.join(parts)} and the settings"
