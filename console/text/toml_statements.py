"""Cuts TOML, even broken TOML, into its headings and assignments, to find the lines that tomllib does not keep."""

import re
from dataclasses import dataclass

# Closing quotes are optional, so that any text is scanned in one pass.
_QUOTED = (
    r""" "{3} (?:[^\\] | \\.)*? (?:"{3,5}|\Z) | '{3} .*? (?:'{3,5}|\Z) | " (?:[^"\\\n] | \\[^\n])* "? | '[^'\n]*'? """
)
_TOKEN = re.compile(rf"""\#[^\n]* | {_QUOTED} | [^][{{}}\n\#"'=]+ | .""", re.VERBOSE | re.DOTALL)
_NEW_STATEMENT = re.compile(r"[ \t]*(?:[\w.-]+[ \t]*=|\[[A-Za-z_]+\][ \t]*$)", re.MULTILINE)
_ODD_SPACES = str.maketrans("\xa0\u2007\u2009\u202f\u3000", " " * 5, "\u200b\u2060\ufeff")


@dataclass(frozen=True)
class Statement:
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
    text = re.sub(r"(?m)^```\w*$", "", text)
    return _TOKEN.sub(lambda token: token[0] if token[0][0] in "#\"'" else token[0].translate(_ODD_SPACES), text)


def _names(dotted: str) -> tuple[str, ...]:
    return tuple(name.strip(" \t\"'[]") for name in dotted.split("."))


def statements(text: str) -> list[Statement]:
    found: list[Statement] = []
    section: tuple[str, ...] = ()
    tokens: list[str] = []
    line, depth, text = 1, 0, f"{text}\n"
    for token in _TOKEN.finditer(text):
        word = token[0]
        depth += (word in ("[", "{")) - (word in ("]", "}"))
        tokens.append("" if word.startswith("#") else word)
        if token.end() == len(text) or (word == "\n" and (depth <= 0 or _NEW_STATEMENT.match(text, token.end()))):
            whole = "".join(tokens)
            equals = tokens.index("=") if "=" in tokens else len(tokens)
            names, value = _names("".join(tokens[:equals]).strip()), "".join(tokens[equals + 1 :]).strip()
            if whole.strip():
                heading = whole.lstrip().startswith("[")
                path = names if heading else (*section[:3], *names)
                section = path if heading else section
                found.append(Statement(line, whole.strip(), path, value if "=" in tokens else None, depth > 0))
            line, depth, tokens = line + whole.count("\n"), 0, []
    return found


def line_of(found: list[Statement], path: tuple[str, ...], value: object = None) -> int | None:
    """Where a key is set, or in a list over several lines the last that holds `value`."""
    exact = [each for each in found if each.path[: len(path)] == path]
    inline = [each for each in found if each.path == path[: len(each.path)] and not each.is_heading]
    for statement in [*exact, *inline][:1]:
        pattern = re.compile(rf"(?<!\w){re.escape(str(value))}(?!\w)")
        holding = [n for n, line in enumerate(statement.text.split("\n")) if value is not None and pattern.search(line)]
        return statement.line + max(holding, default=0)
    return None
