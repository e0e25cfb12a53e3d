"""The menu's page of settings. Picking one moves it to its next value, and saves it."""

from functools import partial
from typing import Any

from console.modes.context import Context
from console.modes.menu.mode import Menu
from console.table.prompts import Option, offer
from console.text.words import LANGUAGES, say

_SWITCH = (False, True)
_CHOICES: dict[tuple[str, str], tuple[Any, ...]] = {
    ("tv", "volume"): (20, 40, 60, 80, 100),
    ("tv", "mute"): _SWITCH,
    ("tv", "reduced_motion"): _SWITCH,
    ("tv", "lag_ms"): (0, 50, 100, 150, 200, 300),
    ("tv", "language"): LANGUAGES,
}
_VOLUMES = (0, 20, 40, 60, 80, 100)
_SOUND = {"voice": ("brief", "chatty", "off"), **{f"{each}_volume": _VOLUMES for each in ("voice", "music", "effects")}}


def _label(key: str, value: object) -> str:
    if isinstance(value, bool):
        value = say("settings.on" if value else "settings.off")
    elif isinstance(value, str):
        value = say(f"settings.{value}")
    return say(f"settings.{key}", value=f"{value:g}" if isinstance(value, float) else value)


def _option(context: Context, section: str, key: str, choices: tuple[Any, ...]) -> Option:
    now = context.settings.value(section, key)
    following = min((each for each in choices if each > now), default=choices[0])
    change = partial(context.change_setting, section, key, following)
    return Option(f"{section}.{key}={following}", _label(key, now), change, repeats=len(choices) > 2)


def _sound_page(context: Context) -> tuple[str, list[Option]]:
    return say("settings.sound"), [_option(context, "sound", key, choices) for key, choices in _SOUND.items()]


def page(context: Context, menu: Menu) -> tuple[str, list[Option]]:
    games = context.preferences.format.games
    of_games = {(game.name, key): choices for game in games for key, choices in game.in_menu.items()}
    return say("settings.title"), [
        *(_option(context, section, key, choices) for (section, key), choices in (of_games | _CHOICES).items()),
        offer("settings.sound", menu.opening(partial(_sound_page, context))),
    ]
