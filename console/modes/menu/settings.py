"""The menu's page of settings. Picking one moves it to its next value, and saves it."""

from functools import partial
from typing import Any

from console.errors import UserError
from console.modes.game.mode import Context
from console.table.prompts import Option
from console.text.words import LANGUAGES, say

_SWITCH = (False, True)
_CHOICES: dict[tuple[str, str], tuple[Any, ...]] = {
    ("guessocracy", "look_seconds"): (3, 5, 10),
    ("guessocracy", "stick_seconds"): (4.0, 6.0, 10.0, 15.0),
    ("guessocracy", "cards"): _SWITCH,
    ("guessocracy", "colour_cards"): _SWITCH,
    ("tv", "volume"): (20, 40, 60, 80, 100),
    ("tv", "mute"): _SWITCH,
    ("tv", "reduced_motion"): _SWITCH,
    ("tv", "lag_ms"): (0, 50, 100, 150, 200, 300),
    ("tv", "language"): LANGUAGES,
}


def _label(key: str, value: object) -> str:
    if isinstance(value, bool):
        value = say("settings.on" if value else "settings.off")
    elif isinstance(value, str):
        value = say(f"settings.{value}")
    return say(f"settings.{key}", value=f"{value:g}" if isinstance(value, float) else value)


def _step(context: Context, section: str, key: str) -> None:
    choices, now = _CHOICES[section, key], getattr(getattr(context.settings, section), key)
    try:
        context.preferences.change(section, key, min((each for each in choices if each > now), default=choices[0]))
    except UserError as error:
        context.notices.post(say("settings.unsaved", cause=error))


def page(context: Context) -> tuple[str, list[Option]]:
    return say("settings.title"), [
        Option(_label(key, getattr(getattr(context.settings, section), key)), partial(_step, context, section, key))
        for section, key in _CHOICES
    ]
