"""Looks up sentences in the language of whoever will read them. A game keeps its own in `words/LANGUAGE/*.toml`.

say("common.winners", names=listed(["Ana", "Ben"]), count=2)
"""

from console.text.languages import profile
from console.text.rude import MASK, digest, hides_anything, is_hidden
from console.text.sentence import Sentence
from console.text.words import (
    LANGUAGES,
    Language,
    isolated,
    language,
    listed,
    money,
    number,
    reason_for,
    say,
    section,
    speaking,
)

__all__ = [
    "LANGUAGES",
    "MASK",
    "Language",
    "Sentence",
    "digest",
    "hides_anything",
    "is_hidden",
    "isolated",
    "language",
    "listed",
    "money",
    "number",
    "profile",
    "reason_for",
    "say",
    "section",
    "speaking",
]
