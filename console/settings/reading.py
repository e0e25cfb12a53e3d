"""The settings: one TOML file, laid over the defaults in the commented copy that ships."""

import re
import tomllib
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from console.errors import UserError
from console.rules.seating import name_fault
from console.settings import advice as advice
from console.text import text_files
from console.text.toml_lines import Lines, unpasted
from console.text.words import Language, say

VERSION = 1
_MAX_BYTES = 100_000
_TAKEN_PINS = {
    **dict.fromkeys((0, 1), "the board's ID EEPROM"),
    3: "the power button",
    **dict.fromkeys((7, 8, 9, 10, 11), "SPI, for the knobs"),
}

Pin = Annotated[int, Meta(ge=0, le=27, description="BCM pin number")]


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

    def with_flags(self, host: str | None, port: int | None) -> "PhoneSettings":
        return msgspec.structs.replace(self, host=host or self.host, port=self.port if port is None else port)


class StorageSettings(Struct, frozen=True):
    photos: Annotated[int, Meta(ge=1, le=10_000)]


class CameraSettings(Struct, frozen=True):
    kind: Literal["auto", "pi", "usb", "simulated", "none"]
    device: Annotated[int, Meta(ge=0, le=999)] | str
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
    def __init__(self, problem: str, *path: str, value: object = None) -> None:
        """`path` leads to the key at fault, and `value` picks out a line of a long list."""
        super().__init__(problem)
        self.path, self.value = path, value


def default_text() -> str:
    return (files("assets") / "settings.toml").read_text(encoding="utf-8")


@cache
def _schema() -> advice.Schema:
    defaults = tomllib.loads(default_text())
    return {
        section.name: {
            field.name: advice.Setting(field.name, field.type, defaults[section.name][field.name])
            for field in msgspec.structs.fields(section.type)
        }
        for section in msgspec.structs.fields(Settings)
    }


def _typed(given: dict[str, Any]) -> Settings:
    schema, version = _schema(), given.pop("version", VERSION)
    if type(version) is not int or version < 1:
        raise _MistakeError(f"version cannot be {advice.written(version)}. Write version = {VERSION}", "version")
    if version > VERSION:
        raise _MistakeError(f"version is {version}, and this release reads up to {VERSION}", "version")
    for section, values in given.items():
        if section not in schema or not isinstance(values, dict):
            raise _MistakeError(advice.unknown(schema, None, section), section)
        for key, value in values.items():
            if key not in schema[section]:
                raise _MistakeError(advice.unknown(schema, section, key), section, key)
            setting = schema[section][key]
            values[key] = setting.as_spelt(value)
            if not setting.takes(values[key]):
                raise _MistakeError(advice.wrong_value(setting, value), section, key)
    merged = {
        section: {key: setting.default for key, setting in keys.items()} | given.get(section, {})
        for section, keys in schema.items()
    }
    return msgspec.convert(merged, Settings)


def _check_pins(pins: PinSettings, written: list[str]) -> None:
    """`written` are the keys in the file, in its order. The likely culprit is one that differs from its default."""
    uses = [(key, key, pin) for key, pin in {"roll": pins.roll, "back": pins.back, **pins.lamps}.items()]
    for seat, (large, small) in enumerate(pins.seats, 1):
        uses += [("seats", f"seat {seat}'s large button", large), ("seats", f"seat {seat}'s small button", small)]
    free = [str(pin) for pin in range(28) if pin not in _TAKEN_PINS and all(pin != use[2] for use in uses)]
    mend = f"Use a free pin: {', '.join(free)}"

    def suspicion(key: str, pin: int) -> tuple[bool, int]:
        default = _schema()["pins"][key].default
        usual = any(pin in pair for pair in default) if key == "seats" else pin == default
        return not usual, written.index(key) if key in written else -1

    owners: dict[int, tuple[str, str]] = {}
    for key, user, pin in uses:
        if pin in _TAKEN_PINS:
            problem = f"{user} cannot have pin {pin}, which belongs to {_TAKEN_PINS[pin]}. {mend}"
            raise _MistakeError(problem, "pins", key, value=pin)
        if pin in owners:
            first_key, first_user = owners[pin]
            blamed = max((key, first_key), key=lambda each: suspicion(each, pin))
            problem = f"pin {pin} is used twice, by {first_user} and by {user}. {mend}"
            raise _MistakeError(problem, "pins", blamed, value=pin)
        owners[pin] = (key, user)


def _check(settings: Settings, given: dict[str, Any]) -> None:
    _check_pins(settings.pins, list(given.get("pins", {})))
    for place, name in enumerate(settings.table.names):
        if fault := name_fault(name, settings.table.names[:place]):
            problem = f"{advice.written(name)}: {say(f'refused.{fault.code}', **fault.values)}"
            raise _MistakeError(problem, "table", "names", value=name)
    host, device = settings.phones.host, settings.camera.device
    if re.search(r"[/\s]", host) or host.count(":") == 1:
        problem = f'host cannot be {advice.written(host)}: it must be an address alone, such as "0.0.0.0"'
        raise _MistakeError(f"{problem}. The port has a line of its own", "phones", "host")
    if isinstance(device, str) and device.strip().isdecimal():
        problem = f"device is a number, which has no quotes. Write device = {device.strip()}"
        raise _MistakeError(problem, "camera", "device")


def _loaded(text: str, lines: Lines, source: str) -> dict[str, Any]:
    if lines.overlong_key:
        raise UserError(f"{source}, line {lines.overlong_key}: the name has too many dots")
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        line, problem = advice.bad_syntax(_schema(), lines.statements, error)
        raise UserError(f"{source}, line {line}: {problem}") from None
    except (ValueError, RecursionError):
        longest = max(lines.statements, key=lambda each: len(each.text))
        raise UserError(
            f"{source}, line {longest.line}: a number is too long, or lists are nested too deeply"
        ) from None


def parse(text: str, source: str = "settings") -> Settings:
    lines = Lines(text)
    given = _loaded(text, lines, source)
    try:
        settings = _typed(given)
        _check(settings, given)
    except _MistakeError as mistake:
        line = lines.of_value(mistake.path, mistake.value)
        raise UserError(f"{source}{f', line {line}' if line else ''}: {mistake}") from None
    return settings


def read_text(path: Path) -> str:
    return unpasted(text_files.decode(text_files.read_bytes(path, _MAX_BYTES)))


def load(path: Path) -> Settings:
    return parse(read_text(path), str(path))
