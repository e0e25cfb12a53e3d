"""Guessocracy's part of the settings."""

from importlib.resources import files
from typing import Annotated, Literal

from msgspec import Meta, Struct

from console.settings.sections import GameSection


class GuessocracySettings(Struct, frozen=True):
    look_seconds: Literal[3, 5, 10]
    stick_seconds: Annotated[float, Meta(ge=1, le=60)]
    cards: bool
    colour_cards: bool
    chair_turns: Literal[1, 2, 3]
    show_dice: bool


ASSETS = files("assets") / "games" / "guessocracy"
SECTION = GameSection(
    "guessocracy",
    GuessocracySettings,
    ASSETS / "settings.toml",
    {
        "look_seconds": (3, 5, 10),
        "stick_seconds": (4.0, 6.0, 10.0, 15.0),
        "cards": (False, True),
        "colour_cards": (False, True),
        "chair_turns": (1, 2, 3),
        "show_dice": (False, True),
    },
)
