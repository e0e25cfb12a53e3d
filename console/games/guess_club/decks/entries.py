"""The checks that every category passes, whichever format it came in."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec import structs

from console.games.guess_club.rules.category import EXAMPLES, MAX_ANSWER, MAX_CATEGORY, Category
from console.rules.seating import folded
from console.text.faults import FileMistake, quoted
from console.text.sentence import Sentence
from console.text.written import Text, checked_text

_CATEGORY, _EXAMPLE, _LIKELY = Sentence("deck.a_category"), Sentence("deck.an_example"), Sentence("deck.a_likely")
_OTHER_NAME = Sentence("deck.an_other_name")
_MOST_LISTS = 50  # of other names, for one category


class Entry(NamedTuple):
    """A category as its file has it, not yet checked."""

    name: Text
    examples: Sequence[Text] = ()
    examples_line: int | None = None
    likely: Sequence[Text] = ()


def _examples(entry: Entry, name: str) -> tuple[str, ...]:
    examples: dict[str, str] = {}
    for text in entry.examples:
        example = checked_text(text, _EXAMPLE, MAX_ANSWER)
        if folded(example) in examples:
            raise FileMistake(text.line, "deck.example_twice", name=quoted(name), example=quoted(example))
        examples[folded(example)] = example
    if len(examples) not in (0, EXAMPLES):
        raise FileMistake(
            entry.examples_line, "deck.example_count", name=quoted(name), need=EXAMPLES, has=len(examples)
        )
    return tuple(examples.values())


def _likely(entry: Entry, examples: Sequence[str]) -> tuple[str, ...]:
    """Ends with any examples that the host left out, so that a computer player can always fill its pads."""
    ranked: dict[str, str] = {}
    for answer in (*(checked_text(text, _LIKELY, MAX_ANSWER) for text in entry.likely), *examples):
        ranked.setdefault(folded(answer), answer)
    return tuple(ranked.values())


def categories(entries: Iterable[Entry]) -> list[Category]:
    deck = []
    first_lines: dict[str, int | None] = {}
    for entry in entries:
        name = checked_text(entry.name, _CATEGORY, MAX_CATEGORY)
        if folded(name) in first_lines:
            raise FileMistake(entry.name.line, "deck.category_twice", name=quoted(name), line=first_lines[folded(name)])
        first_lines[folded(name)] = entry.name.line
        examples = _examples(entry, name)
        deck.append(Category(name, examples, _likely(entry, examples)))
    return deck


def with_other_names(deck: list[Category], lists: Iterable[Sequence[Text]]) -> list[Category]:
    """Each category takes the lists that name one of its answers, since the journal stores categories whole."""
    naming = defaultdict[str, list[tuple[str, ...]]](list)
    for texts in lists:
        names = tuple(checked_text(text, _OTHER_NAME, MAX_ANSWER) for text in texts)
        for name in names:
            naming[folded(name).removesuffix("s")].append(names)

    def own(category: Category) -> tuple[tuple[str, ...], ...]:
        found = (names for answer in category.likely for names in naming.get(folded(answer).removesuffix("s"), ()))
        return tuple(dict.fromkeys(found))[:_MOST_LISTS]

    return [structs.replace(category, other_names=own(category)) for category in deck] if naming else deck
