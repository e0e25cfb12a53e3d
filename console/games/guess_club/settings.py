"""Guess Club's part of the settings."""

from importlib.resources import files
from typing import Annotated

from msgspec import Meta, Struct

from console.settings.sections import GameSection


class GuessClubSettings(Struct, frozen=True):
    bonuses: Annotated[tuple[Annotated[int, Meta(ge=0, le=500, multiple_of=10)], ...], Meta(min_length=3, max_length=3)]
    track: Annotated[int, Meta(ge=1, le=20)]
    claim_seconds: Annotated[float, Meta(ge=2, le=60)]
    write_seconds: Annotated[int, Meta(ge=0, le=900)]


ASSETS = files("assets") / "games" / "guess_club"
SECTION = GameSection(
    "guess_club",
    GuessClubSettings,
    ASSETS / "settings.toml",
    {
        "write_seconds": (0, 60, 90, 120, 180),
    },
)
