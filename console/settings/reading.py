"""The settings: one TOML file, laid over the defaults in the commented copy that ships."""

import re
import tomllib
from collections.abc import Iterable
from importlib.resources import files
from pathlib import Path
from typing import Any

import msgspec

from console.errors import UserError
from console.rules.seating import name_fault
from console.settings import advice
from console.settings.sections import GameSection, PinSettings, Settings
from console.text import text_files
from console.text.toml_lines import Lines, unpasted
from console.text.words import say

VERSION = 1
_MAX_BYTES = 100_000
_TAKEN_PINS = {
    **dict.fromkeys((0, 1), "the board's ID EEPROM"),
    3: "the power button",
    **dict.fromkeys((7, 8, 9, 10, 11), "SPI, for the knobs"),
}
_CAMERA_ADDRESS = re.compile(r"""[^\s"']*(?:[:/][^\s"']*[@=]|://[^\s"'/]*:[^\d\s])[^\s"']*""")


class _MistakeError(Exception):
    def __init__(self, problem: str, *path: str, value: object = None) -> None:
        """`path` leads to the key at fault, and `value` picks out a line of a long list."""
        super().__init__(problem)
        self.path, self.value = path, value


def _merged(schema: advice.Schema, given: dict[str, Any]) -> dict[str, Any]:
    version = given.pop("version", VERSION)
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
    return {
        section: {key: setting.default for key, setting in keys.items()} | given.get(section, {})
        for section, keys in schema.items()
    }


def _check_pins(schema: advice.Schema, pins: PinSettings, written: list[str]) -> None:
    """`written` are the keys in the file, in its order. The likely culprit is one that differs from its default."""
    uses = [(key, key, pin) for key, pin in {"roll": pins.roll, "back": pins.back, **pins.lamps}.items()]
    for seat, (large, small) in enumerate(pins.seats, 1):
        uses += [("seats", f"seat {seat}'s large button", large), ("seats", f"seat {seat}'s small button", small)]
    free = [str(pin) for pin in range(28) if pin not in _TAKEN_PINS and all(pin != use[2] for use in uses)]
    mend = f"Use a free pin: {', '.join(free)}"

    def suspicion(key: str, pin: int) -> tuple[bool, int]:
        default = schema["pins"][key].default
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


def _check(schema: advice.Schema, settings: Settings, given: dict[str, Any]) -> None:
    _check_pins(schema, settings.pins, list(given.get("pins", {})))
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


def _loaded(schema: advice.Schema, text: str, lines: Lines, source: str) -> dict[str, Any]:
    if lines.overlong_key:
        raise UserError(f"{source}, line {lines.overlong_key}: the name has too many dots")
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        line, problem = advice.bad_syntax(schema, lines.statements, error)
        raise UserError(f"{source}, line {line}: {problem}") from None
    except (ValueError, RecursionError):
        longest = max(lines.statements, key=lambda each: len(each.text))
        raise UserError(
            f"{source}, line {longest.line}: a number is too long, or lists are nested too deeply"
        ) from None


def read_text(path: Path) -> str:
    return unpasted(text_files.decode(text_files.read_bytes(path, _MAX_BYTES)))


class SettingsFormat:
    """Reads the settings of a console that has these games."""

    def __init__(self, games: Iterable[GameSection[Any]]) -> None:
        self.games = tuple(games)
        parts = [
            files("assets") / "settings.toml",
            *(each.defaults for each in sorted(self.games, key=lambda each: each.name)),
        ]
        self.default_text = "\n".join(part.read_text(encoding="utf-8") for part in parts)
        defaults = tomllib.loads(self.default_text)
        shapes = {section.name: section.type for section in msgspec.structs.fields(Settings) if section.required}
        self.schema: advice.Schema = {
            name: {
                field.name: advice.Setting(field.name, field.type, defaults[name][field.name])
                for field in msgspec.structs.fields(shape)
            }
            for name, shape in (shapes | {game.name: game.shape for game in self.games}).items()
        }

    def parse(self, text: str, source: str = "settings") -> Settings:
        try:
            return self._parse(text, source)
        except UserError as error:  # advice quotes the line, and a camera's address may hold a password
            raise UserError(_CAMERA_ADDRESS.sub("…", str(error))) from None

    def _parse(self, text: str, source: str) -> Settings:
        lines = Lines(text)
        given = _loaded(self.schema, text, lines, source)
        try:
            merged = _merged(self.schema, given)
            games = {game.name: msgspec.convert(merged.pop(game.name), game.shape) for game in self.games}
            settings = msgspec.convert(merged | {"games": games}, Settings)
            _check(self.schema, settings, given)
        except _MistakeError as mistake:
            line = lines.of_value(mistake.path, mistake.value)
            raise UserError(f"{source}{f', line {line}' if line else ''}: {mistake}") from None
        return settings

    def load(self, path: Path) -> Settings:
        return self.parse(read_text(path), str(path))
