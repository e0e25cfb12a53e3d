"""The checks that each card in a file passes. Every mistake names its line, and says what would do instead."""

import re
from collections.abc import Collection
from typing import Any

import msgspec
from msgspec import Struct, structs

from console.games.guessocracy.rules import card as cards
from console.games.guessocracy.rules.card import Card, Effect, Wording
from console.rules.game import Refusal
from console.rules.seating import folded
from console.text.faults import FileMistake, quoted
from console.text.sentence import Sentence
from console.text.toml_files import refuse_unknown_keys
from console.text.toml_lines import Place
from console.text.words import LANGUAGES
from console.text.written import Text, checked_text

BLANK = re.compile(r"\{(\w*)\}")  # in a card's text, filled in when it shows

# Each key, and what it takes.
_CARD_KEYS = {
    "colour": Sentence("card-file.takes_card_colour"),
    "title": Sentence("card-file.takes_wording", key="title"),
    "text": Sentence("card-file.takes_wording", key="text"),
    "dice": Sentence("card-file.takes_effects", limit=cards.MAX_EFFECTS),
    "look": Sentence("card-file.takes_look", low=cards.LOOKS[0], high=cards.LOOKS[1]),
    "distraction": Sentence("card-file.takes_truth"),
    "race_seconds": Sentence("card-file.takes_seconds", low=cards.RACE_SECONDS[0], high=cards.RACE_SECONDS[1]),
}
_EFFECT_KEYS = {
    "face": Sentence("card-file.takes_face"),
    "size": Sentence("card-file.takes_size"),
    "colour": Sentence("card-file.takes_colour", colours=", ".join(cards.COLOURS + cards.PICKS)),
    "pink": Sentence("card-file.takes_truth"),
    "times": Sentence("card-file.takes_times", limit=cards.MAX_TIMES),
    "turn": Sentence("card-file.takes_turn"),
}
ELSEWHERE = {
    **{key: Sentence("card-file.belongs_in_effect", key=key) for key in _EFFECT_KEYS},
    **dict.fromkeys(_CARD_KEYS, Sentence("toml.belongs_under", key="card")),
}
_CHOICE_KEYS = ("colour", "size", "turn")
_ROLES = {"title": Sentence("card-file.a_title"), "text": Sentence("card-file.a_text")}


def _as_spelt(choice: object) -> object:
    """One of a few choices means the same in any case or width."""
    if isinstance(choice, list):
        return [_as_spelt(each) if isinstance(each, str) else each for each in choice]
    return folded(choice) if isinstance(choice, str) else choice


def _checked_values(
    table: dict[str, Any], shape: type[Struct], takes: dict[str, Sentence], place: Place
) -> dict[str, Any]:
    refuse_unknown_keys(table, takes, place, ELSEWHERE)
    table = {key: _as_spelt(value) if key in _CHOICE_KEYS else value for key, value in table.items()}
    for field in structs.fields(shape):
        try:
            if field.name in table:
                msgspec.convert(table[field.name], field.type)
        except msgspec.ValidationError:
            line = place.line_of(field.name)
            raise FileMistake(line, "card-file.must_be", key=field.name, takes=takes[field.name]) from None
    return table


def _wording(given: Wording, key: str, limit: int, blanks: Collection[str], place: Place) -> Wording:
    def tidy(words: str) -> str:
        words = checked_text(Text(words, line), _ROLES[key], limit)
        if unknown := [blank[0] for blank in BLANK.finditer(words) if blank[1] not in blanks]:
            known = ", ".join(f"{{{blank}}}" for blank in blanks) or Sentence("card-file.no_blanks")
            raise FileMistake(line, "card-file.bad_blank", blank=quoted(unknown[0]), role=_ROLES[key], blanks=known)
        return words

    line = place.line_of(key)
    if isinstance(given, str):
        return tidy(given)
    if unknown := [language for language in given if language not in LANGUAGES]:
        raise FileMistake(line, "card-file.no_language", given=quoted(unknown[0]), languages=", ".join(LANGUAGES))
    return {language: tidy(words) for language, words in given.items()}


def _card(table: dict[str, Any], place: Place) -> Card:
    if isinstance(effects := table.get("dice"), list):
        dice = [
            _checked_values(each, Effect, _EFFECT_KEYS, place.at("dice", number)) if isinstance(each, dict) else each
            for number, each in enumerate(effects)
        ]
        table = {**table, "dice": dice}
    table = _checked_values(table, Card, _CARD_KEYS, place)
    for key in ("colour", "title", "text"):
        if key not in table:
            raise FileMistake(place.line_of(), "card-file.needs", key=key, takes=_CARD_KEYS[key])
    return msgspec.convert(table, Card)


def checked(table: dict[str, Any], place: Place) -> Card:
    card = _card(table, place)
    try:
        cards.check(card)
    except Refusal as refusal:
        effect = refusal.values.get("number")
        line = place.line_of("dice", effect - 1) if isinstance(effect, int) else place.line_of("colour")
        raise FileMistake(line, f"refused.{refusal.code}", **refusal.values) from None
    blanks = ("chair", "seconds", *cards.PICKS[: card.picks])
    card = structs.replace(
        card,
        title=_wording(card.title, "title", cards.MAX_TITLE, (), place),
        text=_wording(card.text, "text", cards.MAX_TEXT, blanks, place),
    )
    for pick in cards.PICKS:
        texts = (cards.in_language(card.text, language) for language in LANGUAGES)
        if pick in card.colour_words and not all(f"{{{pick}}}" in text for text in texts):
            raise FileMistake(place.line_of("text"), "card-file.needs_blank", blank=f"{{{pick}}}")
    return card
