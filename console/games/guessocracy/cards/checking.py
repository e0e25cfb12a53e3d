"""The checks that each card in a file passes. Every fault names its line, and says what would do instead."""

import difflib
import re
from collections.abc import Callable, Collection
from functools import partial
from typing import Any

import msgspec
from msgspec import Struct, structs

from console.games.guess_club.decks.entries import Text, checked_text
from console.games.guessocracy.cards.lines import Part
from console.games.guessocracy.rules import card as cards
from console.games.guessocracy.rules.card import Card, Effect, Wording
from console.rules.game import Refusal
from console.text.faults import DeckError, quoted
from console.text.words import LANGUAGES, say, speaking

BLANK = re.compile(r"\{(\w*)\}")  # in a card's text, filled in when it shows

_WORDING = 'words in quotes, or one for each language, as in {key}.en = "..." and {key}.ja = "..."'
_CARD_KEYS = {
    "colour": '"green" or "orange"',
    "title": _WORDING.format(key="title"),
    "text": _WORDING.format(key="text"),
    "dice": f'a list of up to {cards.MAX_EFFECTS} effects, as in dice = [{{ size = "small", times = 0 }}]',
    "look": "a number from {} to {}, with no quotes: 0.5 halves the look".format(*cards.LOOKS),
    "distraction": "true or false, with no quotes",
    "race_seconds": "a whole number from {} to {}, with no quotes".format(*cards.RACE_SECONDS),
}
_EFFECT_KEYS = {
    "face": "a number from 1 to 6 with no quotes, or a list such as [1, 3, 5]",
    "size": '"large" or "small"',
    "colour": f"one of {', '.join(cards.COLOURS + cards.PICKS)}, in quotes, or a list of them",
    "pink": "true or false, with no quotes",
    "times": f"a whole number from 0 to {cards.MAX_TIMES}, with no quotes: 0 drops the dice",
    "turn": '"over", "up", "down" or a face from 1 to 6',
}


def refuse_unknown_keys(table: dict[str, Any], known: Collection[str], line_of: Callable[[str], int]) -> None:
    for key in table:
        if key in known:
            continue
        if close := difflib.get_close_matches(key.lower(), known, 1, 0.7):
            mend = f"did you mean {close[0]}?"
        elif key in _CARD_KEYS:
            mend = "it belongs right under a [[card]] line"
        elif key in _EFFECT_KEYS:
            mend = f"it belongs in an effect, as in dice = [{{ {key} = ... }}]"
        else:
            mend = f"the keys are {', '.join(known)}"
        raise DeckError(line_of(key), f"{quoted(key)} is not a key here; {mend}")


def _check_values(
    table: dict[str, Any], shape: type[Struct], takes: dict[str, str], line_of: Callable[[str], int]
) -> None:
    refuse_unknown_keys(table, takes, line_of)
    for field in structs.fields(shape):
        try:
            if field.name in table:
                msgspec.convert(table[field.name], field.type)
        except msgspec.ValidationError:
            raise DeckError(line_of(field.name), f"{field.name} must be {takes[field.name]}") from None


def _wording(given: Wording, key: str, limit: int, blanks: Collection[str], part: Part) -> Wording:
    def tidy(words: str) -> str:
        words = checked_text(Text(words, line), key, limit)
        if unknown := [blank[0] for blank in BLANK.finditer(words) if blank[1] not in blanks]:
            known = ", ".join(f"{{{blank}}}" for blank in blanks) or "none"
            raise DeckError(line, f"{quoted(unknown[0])} cannot be filled in; this {key} can have {known}")
        return words

    line = part.line_of(key)
    if isinstance(given, str):
        return tidy(given)
    if unknown := [language for language in given if language not in LANGUAGES]:
        raise DeckError(line, f"{quoted(unknown[0])} is not a language here; they are {', '.join(LANGUAGES)}")
    return {language: tidy(words) for language, words in given.items()}


def checked(table: dict[str, Any], part: Part) -> Card:
    effects = table.get("dice")
    for number, effect in enumerate(effects if isinstance(effects, list) else (), 1):
        if isinstance(effect, dict):
            _check_values(effect, Effect, _EFFECT_KEYS, partial(part.line_in_effect, number))
    _check_values(table, Card, _CARD_KEYS, part.line_of)
    for key in ("colour", "title", "text"):
        if key not in table:
            raise DeckError(part.start, f"the card needs a {key}: {_CARD_KEYS[key]}")
    card = msgspec.convert(table, Card)
    try:
        cards.check(card)
    except Refusal as refusal:
        at_fault = refusal.values.get("number")
        line = part.line_in_effect(at_fault, "") if isinstance(at_fault, int) else part.line_of("colour")
        with speaking("en"):  # as the rest of the message is
            raise DeckError(line, say(f"refused.{refusal.code}", **refusal.values)) from None
    blanks = ("chair", "seconds", *cards.PICKS[: card.picks])
    card = structs.replace(
        card,
        title=_wording(card.title, "title", cards.MAX_TITLE, (), part),
        text=_wording(card.text, "text", cards.MAX_TEXT, blanks, part),
    )
    for pick in cards.PICKS:
        texts = (cards.in_language(card.text, language) for language in LANGUAGES)
        if pick in card.colour_words and not all(f"{{{pick}}}" in text for text in texts):
            raise DeckError(part.line_of("text"), f"the text needs {{{pick}}}, to tell the players which colour it is")
    return card
