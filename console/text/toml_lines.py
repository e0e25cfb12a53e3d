"""Finds the lines of a TOML deck's keys and texts, which tomllib does not keep."""

import re
from collections import Counter
from dataclasses import dataclass, field

from console.text.faults import DeckError

_MAX_DOTS = 50  # on a line, outside quotes
# Closing quotes are optional so that even broken TOML is scanned in one pass.
_TOKEN = re.compile(
    r"""
      \#.*
    | (?P<category> \{ | \[\[ [ \t]* ["']?category["']? [ \t]* \]\] )
    | (?P<heading> ^ [ \t]* \[\[? [ \t]* (?!["']?category["']?[ \t]*\]\]) (?=[\w"'-]) )?
      (?P<word>
          "{3} (?:[^"\\] | \\[\s\S] | "(?!""))* "{0,5}
        | '{3} (?:[^'] | '(?!''))* '{0,5}
        | " (?:[^"\\\n] | \\.)* "?
        | ' [^'\n]* '?
        | [\w-]+
      )
      (?P<assigned> [ \t]* [=.] )?
    """,
    re.VERBOSE | re.MULTILINE,
)


@dataclass
class TableLines:
    start: int
    keys: dict[str, list[int]] = field(default_factory=dict)  # each key's own line, then those of its values

    def of_key(self, key: str) -> int:
        return self.keys.get(key, [self.start])[0]

    def of_value(self, key: str, place: int) -> int:
        lines = self.keys.get(key, [])
        return lines[place + 1] if place + 1 < len(lines) else self.of_key(key)


def table_lines(text: str) -> list[TableLines]:
    """The top of the file, then each category."""
    tables = [TableLines(1)]
    line, counted_to = 1, 0
    values: list[int] = []
    dots: Counter[int] = Counter()
    for token in _TOKEN.finditer(text):
        line += text.count("\n", counted_to, token.start())
        counted_to = token.start()
        if token["category"]:
            tables.append(TableLines(line))
        elif token["heading"] or token["assigned"]:
            key = token["word"].strip("\"'")
            values = tables[-1].keys.setdefault(key, [line])
            tables[0].keys.setdefault(key, [line])  # a [heading] belongs to the top, wherever it stands
            dots[line] += token[0].endswith(".")
            if dots[line] > _MAX_DOTS:  # tomllib's memory grows with the square of a dotted key's length
                raise DeckError(line, "there are too many dots outside quotes")
        elif token["word"]:
            values.append(line)
    return tables
