"""The checks that every category passes, whichever format it came in."""

import unicodedata
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from console.games.guess_club.rules.category import EXAMPLES, MAX_ANSWER, MAX_CATEGORY, Category
from console.rules.seating import folded, has_controls, is_visible
from console.text.faults import DeckError, quoted

# These come along with pasted text. The joiners are not among them: Persian and emoji need those.
_UNSEEN = dict.fromkeys(map(ord, "\u00ad\u200b\u2060\ufeff"))


class Text(NamedTuple):
    words: str
    line: int | None


class Entry(NamedTuple):
    """A category as its file has it, not yet checked."""

    name: Text
    examples: Sequence[Text]
    examples_line: int | None
    likely: Sequence[Text]


def tidied(words: str) -> str:
    return " ".join(unicodedata.normalize("NFC", words.translate(_UNSEEN)).split())


def checked_text(text: Text, role: str, limit: int) -> str:
    words = tidied(text.words)
    if "\ufffd" in words:
        raise DeckError(text.line, f"the {role} {quoted(words)} has a damaged letter; retype it and save as UTF-8")
    if has_controls(words):
        raise DeckError(text.line, f"the {role} {quoted(words)} has a control character; retype it")
    if not is_visible(words):
        raise DeckError(text.line, f"the {role} is blank")
    if len(words) > limit:
        raise DeckError(text.line, f"the {role} {quoted(words)} has {len(words)} characters, and the limit is {limit}")
    return words


def _examples(entry: Entry, name: str) -> tuple[str, ...]:
    examples: dict[str, str] = {}
    for text in entry.examples:
        example = checked_text(text, "example", MAX_ANSWER)
        if folded(example) in examples:
            raise DeckError(text.line, f"{quoted(name)} has the example {quoted(example)} twice")
        examples[folded(example)] = example
    if len(examples) != EXAMPLES:
        raise DeckError(entry.examples_line, f"{quoted(name)} needs {EXAMPLES} examples, and has {len(examples)}")
    return tuple(examples.values())


def _likely(entry: Entry, examples: Sequence[str]) -> tuple[str, ...]:
    """Ends with any examples that the host left out, so that a computer player can always fill its pads."""
    ranked: dict[str, str] = {}
    for answer in (*(checked_text(text, "likely answer", MAX_ANSWER) for text in entry.likely), *examples):
        ranked.setdefault(folded(answer), answer)
    return tuple(ranked.values())


def categories(entries: Iterable[Entry]) -> list[Category]:
    deck = []
    first_lines: dict[str, int | None] = {}
    for entry in entries:
        name = checked_text(entry.name, "category", MAX_CATEGORY)
        if folded(name) in first_lines:
            raise DeckError(
                entry.name.line, f"the category {quoted(name)} is already on line {first_lines[folded(name)]}"
            )
        first_lines[folded(name)] = entry.name.line
        examples = _examples(entry, name)
        deck.append(Category(name, examples, _likely(entry, examples)))
    return deck
