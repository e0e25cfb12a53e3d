"""From a file's bytes to its checked cards."""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from console.games.guessocracy.cards.checking import ELSEWHERE, checked
from console.games.guessocracy.rules.card import Card
from console.rules.seating import folded
from console.text import toml_files, written
from console.text.faults import FileMistake, check_size, last_line, quoted
from console.text.sentence import Sentence

VERSION = 1
MAX_BYTES, MAX_CARDS = 100_000, 200


@dataclass(frozen=True)
class CardFile:
    cards: tuple[Card, ...]
    built_in: bool  # whether the built-in cards stay in play beside these


def _card_file(text: str) -> CardFile:
    contents, top = toml_files.parsed(text, VERSION)
    toml_files.refuse_unknown_keys(contents, ("version", "built_in", "card"), top, ELSEWHERE)
    if not isinstance(keep := contents.get("built_in", True), bool):
        takes = Sentence("card-file.takes_truth")
        raise FileMistake(top.line_of("built_in"), "card-file.must_be", key="built_in", takes=takes)
    tables = toml_files.tables(contents, "card", top)
    if not tables:
        raise FileMistake(last_line(text), "card-file.empty")
    if len(tables) > MAX_CARDS:
        raise FileMistake(None, "card-file.too_many", count=len(tables), limit=MAX_CARDS)
    found: dict[str, tuple[Card, int]] = {}
    for table, place in tables:
        card, line = checked(table, place), place.line_of("title")
        if earlier := found.get(folded(card.name)):
            raise FileMistake(line, "card-file.title_twice", title=quoted(card.name), line=earlier[1])
        found[folded(card.name)] = (card, line)
    return CardFile(tuple(card for card, _ in found.values()), keep)


def read_cards(data: bytes, name: str) -> CardFile:
    """`name` stands in the error."""
    try:
        check_size(data, MAX_BYTES)
        return _card_file(written.plain_text(data, Sentence("card-file.use_an_editor")))
    except FileMistake as mistake:
        raise mistake.in_file(name) from None


@cache
def built_in() -> tuple[Card, ...]:
    file = files("assets") / "games" / "guessocracy" / "cards" / "standard.toml"
    return read_cards(file.read_bytes(), file.name).cards
