"""Says in plain words what is wrong with a line of the settings, and how it was probably meant."""

import difflib
import json
import re
import tomllib
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Literal, get_origin

import msgspec
from msgspec import inspect

from console.text.toml_lines import Statement, line_of_error

_LONGEST = 80  # characters of a user's text that are worth repeating, or guessing at
_CURLY = str.maketrans(dict.fromkeys("\u201c\u201d\u201e\u00ab\u00bb", '"') | dict.fromkeys("\u2018\u2019\u201a", "'"))
_TRUTHS = dict.fromkeys(("true", "yes", "y", "on", "1"), True) | dict.fromkeys(("false", "no", "n", "off", "0"), False)


@dataclass(frozen=True)
class Setting:
    key: str
    type: Any
    default: Any

    @property
    def is_secret(self) -> bool:
        """Advice goes to the log and the TV, so it never repeats such a value."""
        return self.key in ("wifi_password", "address")

    def takes(self, value: object) -> bool:
        try:
            msgspec.convert(value, self.type)
        except (msgspec.ValidationError, ValueError, OverflowError):
            return False
        return True

    def as_spelt(self, value: object) -> object:
        """One of a few choices means the same in any case or width."""
        is_choice = isinstance(value, str) and get_origin(self.type) is Literal
        return _straightened(str(value)).strip().lower() if is_choice else value


Schema = dict[str, dict[str, Setting]]


def _brief(text: str) -> str:
    text = "".join(letter if letter.isprintable() else " " for letter in " ".join(text.split()))
    return text if len(text) <= _LONGEST else f"{text[:_LONGEST]}…"


def written(value: object) -> str:
    try:
        return _brief(str(value) if isinstance(value, float) else json.dumps(value, ensure_ascii=False, default=str))
    except (ValueError, RecursionError):
        return "so long"


def _either(choices: Iterable[str]) -> str:
    *others, last = choices
    return f"{', '.join(others)} or {last}" if others else last


def _wanted(kind: inspect.Type, noun: str = "whole number") -> str:
    match kind:
        case inspect.Metadata(type=inner, extra_json_schema=extra):
            return _wanted(inner, (extra or {}).get("description", noun))
        case inspect.IntType(ge=low, le=high, multiple_of=step):
            return f"a {f'multiple of {step}' if step else noun} from {low} to {high}"
        case inspect.FloatType(ge=least, le=most):
            return f"a number from {least} to {most}"
        case inspect.BoolType():
            return "true or false"
        case inspect.StrType(max_length=length):
            return f"text in quotes{f', of up to {length} characters' if length else ''}"
        case inspect.LiteralType(values=values):
            return _either(map(written, values))
        case inspect.UnionType(types=kinds):
            return _either(map(_wanted, kinds))
        case inspect.TupleType(item_types=kinds):
            return f"a list of {len(kinds)} items, each {_wanted(kinds[0])}"
        case inspect.VarTupleType(item_type=item, min_length=fewest, max_length=longest):
            count = f" of {'' if fewest == longest else 'up to '}{longest} items" if longest else ""
            return f"a list{count}, each {_wanted(item)}"
    return "something else"


def _straightened(text: str) -> str:
    plain = unicodedata.normalize("NFKC", text.translate(_CURLY)).replace("\u2212", "-")
    return "".join(letter for letter in plain if unicodedata.category(letter) != "Cf")


def _readings(setting: Setting, text: str) -> Iterator[object]:
    """What somebody who typed this may have meant, the likeliest first."""
    bare = re.sub(r"\s+(;|//).*|[;,]$", "", _straightened(text)).strip().strip("\"'").strip()
    for spelling in (bare, f"[{bare.strip('[]()')}]"):
        with suppress(tomllib.TOMLDecodeError):
            yield tomllib.loads(f"value = {spelling}")["value"]
    yield _TRUTHS.get(bare.lower())
    if number := re.fullmatch(r"(?i)(?:gpio|bcm)? ?(\d*[.,]?\d+)\.? ?(?:%|s|secs?|seconds|ms|hz)?", bare):
        amount = float(number[1].replace(",", "."))
        if not re.search(r",\d{3}$", number[1]):  # that comma may be for thousands
            yield int(amount) if amount.is_integer() else amount
    if isinstance(kind := inspect.type_info(setting.type), inspect.LiteralType):
        choices = [choice for choice in kind.values if isinstance(choice, str)]
        yield from (choice for choice in choices if bare.lower().startswith(choice))
        yield from difflib.get_close_matches(bare.lower(), choices, 1, 0.7)
    if not re.fullmatch(r"-?\d+", bare) or isinstance(setting.default, str):
        yield bare
        items = [item.strip(" \"'") for item in re.split(r'[,;\u3001]|"\s+"', bare.strip("[]()")) if item.strip()]
        yield [int(item) if item.isdecimal() else item for item in items]


def _mend(setting: Setting, text: str) -> str:
    readings = _readings(setting, text) if len(text) <= _LONGEST and not setting.is_secret else ()
    meant = next((reading for reading in readings if setting.takes(reading)), None)
    return "" if meant is None else f". Write {setting.key} = {json.dumps(meant, ensure_ascii=False)}"


def _cannot_be(setting: Setting, text: str) -> str:
    wanted, example = _wanted(inspect.type_info(setting.type)), f", as in {setting.key} = {written(setting.default)}"
    if not text:
        return f"{setting.key} has no value: it must be {wanted}{example}"
    mend = _mend(setting, text) or (example if isinstance(setting.default, list) and setting.default else "")
    return f"{setting.key} cannot be {'that' if setting.is_secret else _brief(text)}: it must be {wanted}{mend}"


def wrong_value(setting: Setting, value: object) -> str:
    return _cannot_be(setting, written(value))


def _closest(name: str, names: Iterable[str]) -> str | None:
    names, name = list(names), re.sub(r"[\s-]+", "_", name[:_LONGEST].lower())
    begun = [each for each in names if name and each.startswith(name)]
    return next(iter(begun if len(begun) == 1 else difflib.get_close_matches(name, names, 1)), None)


def unknown(schema: Schema, section: str | None, key: str) -> str:
    homes = {name: home for home, keys in schema.items() for name in keys}
    if key in homes:
        return f"{key} is not a setting here; it belongs under [{homes[key]}]"
    if key == "version":
        return "version belongs at the top of the file, before any [section]"
    if key == section:
        return f"this is already under [{section}], so leave out {section}."
    if key in schema:
        return f"{key} is a section. Write [{key}] on a line of its own, with its settings under it"
    if section is None and (close := _closest(key, schema)):
        return f"[{_brief(key)}] is not a section; did you mean [{close}]?"
    if close := _closest(key, schema[section] if section else ["version"]):
        return f"{_brief(key)} is not a setting; did you mean {close}?"
    if close := _closest(key, homes):
        return f"{_brief(key)} is not a setting; did you mean {close}, under [{homes[close]}]?"
    if section:
        return f"{_brief(key)} is not a setting; [{section}] has {', '.join(schema[section])}"
    return f"{_brief(key)} is not a section; the sections are {', '.join(f'[{name}]' for name in schema)}"


def _repeated(statement: Statement, earlier: list[Statement]) -> str | None:
    path = statement.path
    for other in earlier:
        if statement.is_heading and other.path[: len(path)] == path:
            return f"[{_brief('.'.join(path))}] already began on line {other.line}. Move these settings there"
        if other.path == path[: len(other.path)] and not other.is_heading:
            return f"{_brief(other.path[-1])} is already set on line {other.line}. Keep one of the two"
    return None


def _misspelt(schema: Schema, statement: Statement) -> str:
    text, section = _straightened(statement.text), statement.path[0] if statement.path[1:] else None
    odd = next((each for each in statement.text if _straightened(each) != each or each < "\t"), None)
    parts = re.fullmatch(r"(?:\w+\.)?(\w+)\s*(=|:|\s)\s*(.*)", text, re.DOTALL)
    setting = schema.get(section or "", {}).get(parts[1]) if parts else None
    mend = _mend(setting, parts[3]) if setting and parts else ""
    if statement.text.translate(_CURLY) != statement.text:
        return f"quotes must be straight, not curly{mend}"
    if odd:
        name = unicodedata.name(odd, "a control character").lower()
        return f"there is a character here that only looks right ({name}){mend or '. Type the line again'}"
    if statement.is_heading:
        close = _closest(statement.path[0].partition("\n")[0], schema)
        return f"a section's name stands alone in square brackets{f'. Write [{close}]' if close else ''}"
    if setting and parts and parts[2] != "=":
        return f"a name and its value need = between them{mend}"
    if statement.value is None or text.startswith((";", "//", "=")):
        return "this is neither a [section] nor name = value. A comment starts with #"
    if statement.unclosed:
        return f"a [ is opened and never closed{mend}"
    if statement.value.count('"') % 2:
        return f"a quote is opened and never closed{mend}"
    if "\\" in statement.value:
        return "a backslash between double quotes must be written twice"
    if setting:
        return _cannot_be(setting, statement.value)
    if statement.path == ("version",):
        return "the version is a whole number. Write version = 1"
    if statement.path[-1] in schema.get(section or "", {}):
        return f"write the name alone before the =, as {statement.path[-1]}"
    return unknown(schema, section if section in schema else None, statement.path[-1])


def bad_syntax(schema: Schema, found: list[Statement], error: tomllib.TOMLDecodeError) -> tuple[int, str]:
    """The line at which the fault begins, and the advice. tomllib names the line at which it gave up."""
    at = line_of_error(error)
    before = [each for each in found if not at or each.line <= at]
    for place, statement in enumerate(before):
        try:
            tomllib.loads(statement.text)
        except (ValueError, RecursionError):
            return statement.line, _misspelt(schema, statement)
        if (
            str(error).startswith("Cannot")
            and statement is before[-1]
            and (twice := _repeated(statement, before[:place]))
        ):
            return statement.line, twice
    return at or 1, "there is a character here that does not belong. Type the line again"
