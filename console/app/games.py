"""The list of games. A new one needs a folder in `console/games`, one in `assets/games`, and its name here."""

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any

from console.rules.game import Game
from console.settings.reading import SettingsFormat

if TYPE_CHECKING:
    from console.modes.game.spec import GameSpec

_FOLDERS = ("guessocracy", "guess_club")

# Each part loads only when it is asked for, so that `referee` and `doctor` need neither pygame nor OpenCV.


def rules() -> dict[str, Game[Any, Any]]:
    """By the names that records and the command line use."""
    games = (import_module(f"console.games.{folder}.rules").GAME for folder in _FOLDERS)
    return {game.name: game for game in games}


@cache
def settings_format() -> SettingsFormat:
    return SettingsFormat(import_module(f"console.games.{folder}.settings").SECTION for folder in _FOLDERS)


def specs() -> list["GameSpec"]:
    return [import_module(f"console.games.{folder}.spec").SPEC for folder in _FOLDERS]
