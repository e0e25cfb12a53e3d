"""Scans TOML, even broken TOML, for what tomllib does not keep: its statements, and the line of each key and value."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

# From the top of the file: names, and places in lists. The second [[card]]'s title is ("card", 1, "title").
KeyPath = tuple[str | int, ...]

_MAX_KEY_PARTS = 50  # tomllib's memory grows with the square of a dotted key's length
_DEEPEST = 8  # no format of ours goes deeper, so lines below that are not kept
# Closing quotes are optional, so that any text is scanned in one pass.
_QUOTED = (
    r""" "{3} (?:[^\\] | \\.)*? (?:"{3,5}|\Z) | '{3} .*? (?:'{3,5}|\Z) | " (?:[^"\\\n] | \\[^\n])* "? | '[^'\n]*'? """
)
_TOKEN = re.compile(rf"""\#[^\n]* | {_QUOTED} | [^][{{}}\n\#"'=,]+ | .""", re.VERBOSE | re.DOTALL)
_NEW_STATEMENT = re.compile(r"[ \t]*(?:[\w.-]+[ \t]*=|\[[A-Za-z_]+\][ \t]*$)", re.MULTILINE)
_ODD_SPACES = str.maketrans("\xa0\u2007\u2009\u202f\u3000", " " * 5, "\u200b\u2060\ufeff")


@dataclass(frozen=True)
class Statement:
    """A heading or an assignment."""

    line: int
    text: str  # without comments
    path: tuple[str, ...]  # of the section, or of the key from the top of the file
    value: str | None  # None where there is no =
    unclosed: bool  # a bracket

    @property
    def is_heading(self) -> bool:
        return self.text.startswith("[")


def unpasted(text: str) -> str:
    """Without what a web page or a chat adds: code fences, and odd spaces outside quotes. Lines keep their numbers."""
    text = re.sub(r"(?m)^```\w*[ \t]*$", "", text)
    return _TOKEN.sub(lambda token: token[0] if token[0][0] in "#\"'" else token[0].translate(_ODD_SPACES), text)


def line_of_error(error: tomllib.TOMLDecodeError) -> int | None:
    """Where tomllib gave up, unless that was the end of the text."""
    found = re.search(r"\(at line (\d+), column \d+\)$", str(error))
    return int(found[1]) if found else None


def _names(dotted: str) -> tuple[str, ...]:
    return tuple(name.strip(" \t\"'[]") for name in dotted.strip().split("."))


def _tokens_by_statement(text: str) -> Iterator[tuple[int, list[str], bool]]:
    """Each statement's first line, its tokens without the comments, and whether a bracket is left open."""
    tokens: list[str] = []
    line, depth, text = 1, 0, f"{text}\n"
    for token in _TOKEN.finditer(text):
        word = token[0]
        depth += (word in ("[", "{")) - (word in ("]", "}"))
        if not word.startswith("#"):
            tokens.append(word)
        if token.end() == len(text) or (word == "\n" and (depth <= 0 or _NEW_STATEMENT.match(text, token.end()))):
            if (whole := "".join(tokens)).strip():
                yield line, tokens, depth > 0
            line, depth, tokens = line + whole.count("\n"), 0, []


@dataclass
class _Brackets:
    """A list, or a table in braces, that is being scanned."""

    path: KeyPath
    is_table: bool
    item: int = 0
    key: str = ""
    in_value: bool = False


class Lines:
    """For example, `Lines(text).of("card", 1, "title")` is the line of the second card's title."""

    def __init__(self, text: str) -> None:
        self.statements: list[Statement] = []
        self.overlong_key: int | None = None  # the line of a key that must not be given to tomllib
        self._lines: dict[KeyPath, int] = {}
        self._values: dict[KeyPath, tuple[int, str]] = {}
        self._list_lengths: Counter[KeyPath] = Counter()  # of [[lists]]
        section: tuple[str, ...] = ()
        table: KeyPath = ()
        for line, tokens, unclosed in _tokens_by_statement(text):
            equals, whole = tokens.index("=") if "=" in tokens else len(tokens), "".join(tokens).strip()
            names, value = self._key("".join(tokens[:equals]), line), tokens[equals + 1 :]
            if whole.startswith("["):
                path = section = names
                table = self._note(self._table(names, adds_to_list=whole.startswith("[[")), line)
            else:
                path = (*section, *names)
                self._scan_value(value, self._note((*table, *names), line), line)
            written = "".join(value).strip() if equals < len(tokens) else None
            self.statements.append(Statement(line, whole, path, written, unclosed))

    def of(self, *path: str | int) -> int | None:
        """The line of the key or value, or else of the nearest table that would hold it."""
        return next((self._lines[path[:end]] for end in range(len(path), 0, -1) if path[:end] in self._lines), None)

    def of_value(self, path: KeyPath, value: object) -> int | None:
        """The last line under `path` on which this value is written, or else the key's own."""
        pattern = re.compile(rf"(?<!\w){re.escape(str(value))}(?!\w)")
        under = (found for at, found in self._values.items() if at[: len(path)] == path and value is not None)
        return max((line for line, written in under if pattern.search(written)), default=self.of(*path))

    def _key(self, dotted: str, line: int) -> tuple[str, ...]:
        names = _names(dotted)
        if len(names) > _MAX_KEY_PARTS:
            self.overlong_key = self.overlong_key or line
        return names[:_DEEPEST]

    def _note(self, path: KeyPath, line: int) -> KeyPath:
        path = path[:_DEEPEST]
        for end in range(len(path), 0, -1):
            if path[:end] in self._lines:
                break
            self._lines[path[:end]] = line
        return path

    def _table(self, names: tuple[str, ...], *, adds_to_list: bool) -> KeyPath:
        path: KeyPath = ()
        for number, name in enumerate(names, 1):
            path = (*path, name)
            self._list_lengths[path] += adds_to_list and number == len(names)
            if length := self._list_lengths[path]:
                path = (*path, length - 1)
        return path

    def _scan_value(self, tokens: list[str], top: KeyPath, line: int) -> None:
        opened: list[_Brackets] = []
        for token in tokens:
            inner = opened[-1] if opened else None
            if token.isspace():
                pass
            elif inner and token in ("]", "}"):
                opened.pop()
            elif inner and token == ",":
                inner.item, inner.key, inner.in_value = inner.item + 1, "", False
            elif inner and inner.is_table and not inner.in_value:
                inner.in_value = token == "="
                inner.key += "" if inner.in_value else token
            else:
                steps = (self._key(inner.key, line) if inner.is_table else (inner.item,)) if inner else ()
                path = self._note((*(inner.path if inner else top), *steps), line)
                if token in ("[", "{"):
                    opened.append(_Brackets(path, is_table=token == "{"))
                else:
                    self._values[path] = (line, token)
            line += token.count("\n")


class Place(NamedTuple):
    """One table of a file, for asking the lines of what is in it."""

    lines: Lines
    path: KeyPath = ()

    def at(self, *path: str | int) -> "Place":
        return Place(self.lines, (*self.path, *path))

    def line_of(self, *path: str | int) -> int:
        return self.lines.of(*self.path, *path) or 1
