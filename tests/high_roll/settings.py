"""High Roll's part of the settings."""

from pathlib import Path

from msgspec import Struct

from console.settings.sections import GameSection


class HighRollSettings(Struct, frozen=True):
    pause_seconds: float


ASSETS = Path(__file__).parent / "assets" / "high_roll"
SECTION = GameSection("high_roll", HighRollSettings, ASSETS / "settings.toml", {"pause_seconds": (2.0, 4.0)})
