"""The settings: one TOML file, laid over the defaults in the commented copy that ships."""

import difflib
import re
import tomllib
from importlib.resources import files
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from console import text_files
from console.errors import UserError
from console.games.seating import name_fault
from console.words import Language, say

VERSION = 1
_MAX_BYTES = 100_000
_SPI_PINS = (7, 8, 9, 10, 11)

Pin = Annotated[int, Meta(ge=0, le=27)]


class TableSettings(Struct, frozen=True):
    names: Annotated[tuple[str, ...], Meta(max_length=8)]


class GuessocracySettings(Struct, frozen=True):
    look_seconds: Literal[3, 5, 10]
    stick_seconds: Annotated[float, Meta(ge=1, le=60)]
    cards: bool
    colour_cards: bool


class GuessClubSettings(Struct, frozen=True):
    bonuses: Annotated[tuple[Annotated[int, Meta(ge=0, le=500, multiple_of=10)], ...], Meta(min_length=3, max_length=3)]
    track: Annotated[int, Meta(ge=1, le=20)]
    claim_seconds: Annotated[float, Meta(ge=2, le=60)]


class TvSettings(Struct, frozen=True):
    mode: Literal["auto", "full", "window"]
    lag_ms: Annotated[int, Meta(ge=0, le=1000)]
    volume: Annotated[int, Meta(ge=0, le=100)]
    mute: bool
    reduced_motion: bool
    language: Language
    idle_seconds: Annotated[int, Meta(ge=0, le=3600)]


class PhoneSettings(Struct, frozen=True):
    host: str
    port: Annotated[int, Meta(ge=0, le=65535)]
    wifi_name: Annotated[str, Meta(max_length=32)]
    wifi_password: Annotated[str, Meta(max_length=63)]


class StorageSettings(Struct, frozen=True):
    photos: Annotated[int, Meta(ge=1, le=10_000)]


class CameraSettings(Struct, frozen=True):
    kind: Literal["auto", "pi", "usb", "simulated", "none"]
    device: int | str
    lens_position: Annotated[float, Meta(ge=0, le=32)]
    mains_hz: Literal[0, 50, 60]


class PinSettings(Struct, frozen=True):
    use: Literal["auto", "on", "off"]
    roll: Pin
    back: Pin
    seats: Annotated[tuple[tuple[Pin, Pin], ...], Meta(max_length=6)]
    ready_lamp: Pin
    countdown_lamp: Pin
    objection_lamp: Pin
    tray_light: Pin
    knob_seats: tuple[Annotated[int, Meta(ge=1, le=6)], ...]

    @property
    def lamps(self) -> dict[str, int]:
        names = ("ready_lamp", "countdown_lamp", "objection_lamp", "tray_light")
        return {name: getattr(self, name) for name in names}


class Settings(Struct, frozen=True):
    table: TableSettings
    guessocracy: GuessocracySettings
    guess_club: GuessClubSettings
    tv: TvSettings
    phones: PhoneSettings
    storage: StorageSettings
    camera: CameraSettings
    pins: PinSettings


class _MistakeError(Exception):
    def __init__(self, section: str | None, key: str, problem: str) -> None:
        super().__init__(problem)
        self.section, self.key = section, key

    def line(self, text: str) -> int | None:
        current = None
        for number, line in enumerate(text.split("\n"), 1):
            if heading := re.match(r"\s*\[\s*([\w-]+)\s*\]", line):
                current = heading[1]
                if self.section is None and current == self.key:
                    return number
            elif current == self.section and re.match(rf"\s*[\"']?{re.escape(self.key)}[\"']?\s*=", line):
                return number
        return None


def default_text() -> str:
    return (files("assets") / "settings.toml").read_text(encoding="utf-8")


def _unknown(section: str | None, key: str, defaults: dict[str, Any]) -> _MistakeError:
    homes = [name for name, keys in defaults.items() if key in keys]
    close = difflib.get_close_matches(key.lower(), defaults[section] if section else defaults, 1)
    mend = f"; it belongs under [{homes[0]}]" if homes else f"; did you mean {close[0]}?" if close else ""
    return _MistakeError(section, key, f"{key} is not a setting{' here' if homes else ''}{mend}")


def _merged(given: dict[str, Any]) -> dict[str, Any]:
    merged = tomllib.loads(default_text())
    del merged["version"]
    version = given.pop("version", VERSION)
    if type(version) is not int or not 1 <= version <= VERSION:
        raise _MistakeError(None, "version", f"version is {version!r}, and this release reads up to {VERSION}")
    for section, values in given.items():
        if section not in merged or not isinstance(values, dict):
            raise _unknown(None, section, merged)
        for key in values:
            if key not in merged[section]:
                raise _unknown(section, key, merged)
        merged[section] |= values
    return merged


def _typed(merged: dict[str, Any]) -> Settings:
    try:
        return msgspec.convert(merged, Settings)
    except msgspec.ValidationError as error:
        problem, _, place = str(error).rpartition(" - at `$.")
        section, key = re.findall(r"\w+", place)[:2]
        if problem.startswith("Invalid enum"):
            choices = Settings.__annotations__[section].__annotations__[key].__args__
            problem = "it must be one of " + ", ".join(msgspec.json.encode(each).decode() for each in choices)
        raise _MistakeError(section, key, f"{key} cannot be {merged[section][key]!r}: {problem}") from None


def _check(settings: Settings, given: dict[str, Any]) -> None:
    pins = settings.pins
    uses = [("roll", pins.roll), ("back", pins.back), *pins.lamps.items()]
    uses += [("seats", pin) for pair in pins.seats for pin in pair]
    uses += [("knob_seats", pin) for pin in _SPI_PINS if pins.knob_seats]
    owners: dict[int, str] = {}
    for key, pin in uses:
        if pin in owners:
            blamed = key if key in given.get("pins", {}) else owners[pin]
            raise _MistakeError("pins", blamed, f"pin {pin} is used twice, by {owners[pin]} and by {key}")
        owners[pin] = key
    for place, name in enumerate(settings.table.names):
        if fault := name_fault(name, settings.table.names[:place]):
            raise _MistakeError("table", "names", f"{name!r}: {say(f'refused.{fault.code}', **fault.values)}")


def parse(text: str, source: str = "settings") -> Settings:
    try:
        given = tomllib.loads(text)
        settings = _typed(_merged(given))
        _check(settings, given)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise UserError(f"{source} is not valid TOML: {error}") from None
    except _MistakeError as mistake:
        line = mistake.line(text)
        raise UserError(f"{source}{f', line {line}' if line else ''}: {mistake}") from None
    return settings


def read_text(path: Path) -> str:
    return text_files.decode(text_files.read_bytes(path, _MAX_BYTES))


def load(path: Path) -> Settings:
    return parse(read_text(path), str(path))
