"""Opens a file of TOML that a user wrote, and checks what all such files share: the version, and the keys' names."""

import difflib
import re
import tomllib
from collections.abc import Collection, Mapping
from typing import Any

from console.text.faults import FileMistake, last_line, quoted
from console.text.sentence import Sentence
from console.text.toml_lines import Lines, Place, line_of_error, unpasted

_OPEN_QUOTE = ("Illegal character '\\n'", "Found invalid character '\\n'", "Unterminated string")
_CURLY_QUOTE = re.compile("[\u2018\u2019\u201c\u201d]")


def parsed(text: str, newest_version: int) -> tuple[dict[str, Any], Place]:
    """The file's contents, and its top for finding lines."""
    text = unpasted(text)
    top = Place(Lines(text))
    if top.lines.overlong_key:
        raise FileMistake(top.lines.overlong_key, "toml.dots")
    try:
        contents = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise _syntax_mistake(text, error) from None
    except (ValueError, RecursionError):
        raise FileMistake(None, "toml.too_deep") from None
    version = contents.get("version", newest_version)
    if type(version) is not int or version < 1:
        raise FileMistake(top.line_of("version"), "toml.bad_version", newest=newest_version)
    if version > newest_version:
        raise FileMistake(top.line_of("version"), "toml.newer", newest=newest_version)
    return contents, top


def _syntax_mistake(text: str, error: tomllib.TOMLDecodeError) -> FileMistake:
    cause, line = str(error).rpartition(" (at ")[0], line_of_error(error) or last_line(text)
    if cause.startswith(_OPEN_QUOTE):
        return FileMistake(line, "toml.open_quote")
    if _CURLY_QUOTE.search(text.split("\n")[line - 1]):
        return FileMistake(line, "toml.curly_quotes")
    return FileMistake(line, "toml.invalid", cause=cause)


def tables(contents: dict[str, Any], key: str, top: Place) -> list[tuple[dict[str, Any], Place]]:
    """Each [[key]] of the file."""
    found = contents.get(key, [])
    if not isinstance(found, list) or not all(isinstance(table, dict) for table in found):
        raise FileMistake(top.line_of(key), "toml.double_brackets", key=key)
    return [(table, top.at(key, number)) for number, table in enumerate(found)]


def refuse_unknown_keys(
    table: dict[str, Any], known: Collection[str], place: Place, elsewhere: Mapping[str, Sentence]
) -> None:
    """`elsewhere` says where the keys of the file's other tables belong."""
    for key in table:
        if key in known:
            continue
        if key in elsewhere:
            mend = elsewhere[key]
        elif close := difflib.get_close_matches(key[:40].lower(), known, 1, 0.65):
            mend = Sentence("toml.did_you_mean", key=close[0])
        else:
            mend = Sentence("toml.keys_are", keys=", ".join(known))
        raise FileMistake(place.line_of(key), "toml.unknown_key", key=quoted(key), mend=mend)
