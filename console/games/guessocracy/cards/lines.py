"""Finds the lines of a card file's keys, which tomllib does not keep."""

import re
from dataclasses import dataclass
from itertools import pairwise

from console.text.toml_lines import TableLines, table_lines

_CARD = re.compile(r"""^[ \t]*\[\[[ \t]*["']?card["']?[ \t]*\]\]""", re.MULTILINE)
_EFFECT = re.compile(r"^[ \t]*\[\[[ \t]*card[ \t]*\.[ \t]*dice[ \t]*\]\]", re.MULTILINE)


@dataclass(frozen=True)
class Part:
    """A stretch of the file."""

    text: str
    start: int = 1

    def _split(self, heading: re.Pattern[str]) -> list["Part"]:
        cuts = [0, *(match.start() for match in heading.finditer(self.text)), len(self.text)]
        return [Part(self.text[cut:end], self.start + self.text.count("\n", 0, cut)) for cut, end in pairwise(cuts)]

    def _tables(self) -> list[TableLines]:
        """All its keys, then those of each table in braces."""
        return table_lines(self.text)

    def cards(self) -> list["Part"]:
        return self._split(_CARD)[1:]

    def line_of(self, key: str) -> int:
        return self.start + self._tables()[0].of_key(key) - 1

    def line_in_effect(self, number: int, key: str) -> int:
        """Effects count from 1, whether they are in braces or under headings of their own."""
        if number < len(headed := self._split(_EFFECT)):
            return headed[number].line_of(key)
        whole, *braced = self._tables()
        effects = [table for table in braced if table.start >= whole.of_key("dice")]
        line = effects[number - 1].of_key(key) if number <= len(effects) else whole.of_key("dice")
        return self.start + line - 1
