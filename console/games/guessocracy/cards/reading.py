"""From a file's bytes to its checked cards."""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from itertools import chain, repeat

from console.games.guess_club.decks import formats
from console.games.guess_club.decks.toml_deck import check_version, parsed_toml
from console.games.guessocracy.cards.checking import checked, refuse_unknown_keys
from console.games.guessocracy.cards.lines import Part
from console.games.guessocracy.rules.card import Card
from console.rules.seating import folded
from console.text.faults import DeckError, check_size, quoted

VERSION = 1
MAX_BYTES, MAX_CARDS = 100_000, 200


@dataclass(frozen=True)
class CardFile:
    cards: tuple[Card, ...]
    built_in: bool  # whether the built-in cards stay in play beside these


def _text(data: bytes) -> str:
    check_size(data, MAX_BYTES)
    try:
        return formats.plain_text(data)
    except DeckError:
        raise DeckError(None, "this is not plain text; write the cards in a text editor") from None


def _card_file(text: str) -> CardFile:
    whole = Part(text)
    version_line = whole.line_of("version")  # before parsing: the scan refuses what would swamp the parser
    top = parsed_toml(text)
    check_version(top, VERSION, version_line, "file")
    tables, keep = top.get("card", []), top.get("built_in", True)
    refuse_unknown_keys(top, ("version", "built_in", "card"), whole.line_of)
    if not isinstance(keep, bool):
        raise DeckError(whole.line_of("built_in"), "built_in must be true or false, with no quotes")
    if not isinstance(tables, list) or not all(isinstance(table, dict) for table in tables):
        raise DeckError(whole.line_of("card"), "each card must start with [[card]], in double brackets")
    if not tables:
        raise DeckError(text.rstrip().count("\n") + 1, "the file ends with no cards in it")
    if len(tables) > MAX_CARDS:
        raise DeckError(None, f"the file has {len(tables)} cards, and the limit is {MAX_CARDS}")
    found: dict[str, tuple[Card, Part]] = {}
    for table, part in zip(tables, chain(whole.cards(), repeat(whole)), strict=False):
        card = checked(table, part)
        if earlier := found.get(folded(card.name)):
            line = earlier[1].line_of("title")
            raise DeckError(part.line_of("title"), f"the title {quoted(card.name)} is already on line {line}")
        found[folded(card.name)] = (card, part)
    return CardFile(tuple(card for card, _ in found.values()), keep)


def read_cards(data: bytes, name: str) -> CardFile:
    """`name` stands in the error."""
    try:
        return _card_file(_text(data))
    except DeckError as fault:
        raise fault.in_file(name) from None


@cache
def built_in() -> tuple[Card, ...]:
    file = files("assets") / "games" / "guessocracy" / "cards" / "standard.toml"
    return read_cards(file.read_bytes(), file.name).cards
