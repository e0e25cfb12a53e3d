"""The same thing in other words: synonyms, forms of a verb, typing slips and emoji."""

import re
import unicodedata
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from rapidfuzz.distance import OSA

from console.games.guess_club.answers import lexicon, writing
from console.games.guess_club.answers.letters import without_accents

_FILLERS = frozenset({"a", "an", "and", "be", "being", "can", "go", "going", "my", "of", "the", "to", "your"})
_ENDINGS = (
    *(("ing", ""), ("ing", "e"), ("ying", "ie"), ("ed", ""), ("ed", "e"), ("ied", "y"), ("s", ""), ("es", "")),
    *(
        ("ation", ""),
        ("ation", "e"),
        ("ion", ""),
        ("ion", "e"),
        ("ility", "le"),
        ("ity", ""),
        ("ness", ""),
        ("iness", "y"),
    ),
)
_SOUNDS = (("ph", "f"), ("ck", "k"), ("c(?=[eiy])", "s"), ("c(?!h)", "k"), ("z", "s"), (r"(.)\1", r"\1"), ("y", "i"))
_ABOUT_AN_EMOJI = frozenset({"face", "with", "of", "and", "sign", "symbol", "heavy", "black", "white", "slice"})


class Meanings(NamedTuple):
    main: frozenset[str]
    all: frozenset[str]


def _roots(word: str) -> set[str]:
    """The verbs and adjectives that a word may be made from."""
    stems = {word.removesuffix(ending) + rest for ending, rest in _ENDINGS if word.endswith(ending)}
    stems |= {stem[:-1] for stem in stems if len(stem) > 3 and stem[-1] == stem[-2]}
    found = lexicon.entry(word)
    return {stem for stem in stems if len(stem) > 2 and lexicon.has(stem, "v")} | (
        {found.root} - {""} if found else set()
    )


def _content(text: str) -> list[str]:
    words = list(writing.plain_words(text))
    return [word for place, word in enumerate(words) if word not in _FILLERS or (word == "can" and place)] or words


@lru_cache(maxsize=1024)
def meanings(text: str) -> Meanings:
    """The text's own key is one of them, so that a word that the lexicon lacks still means itself."""
    words = _content(text)
    keys = {without_accents("".join(writing.content_words(text))), *writing.forms(text, strictly=False), "".join(words)}
    keys |= {root + "".join(words[1:]) for word in words[:1] for root in _roots(word)}
    entries = [found for key in keys - {""} if (found := lexicon.entry(key))]
    main = frozenset(f"={key}" for key in keys - {""}).union(*(found.main for found in entries))
    return Meanings(main, main.union(*(found.other for found in entries)))


def are_synonyms(one: str, other: str) -> bool:
    """Whether they share the commonest meaning of both."""
    return not meanings(one).main.isdisjoint(meanings(other).main)


def _may_mean_the_same(one: str, other: str) -> bool:
    first, second = meanings(one), meanings(other)
    shared = first.all & second.all
    return any(each in first.main or each in second.main or each.startswith(lexicon.LOOSE) for each in shared)


def _as_it_sounds(word: str) -> str:
    for spelling, sound in _SOUNDS:
        word = re.sub(spelling, sound, word)
    return word


def _is_known(text: str) -> bool:
    words = writing.plain_words(text)
    return lexicon.entry("".join(words)) is not None or all(lexicon.entry(word) or _roots(word) for word in words)


def is_a_slip(one: str, other: str) -> bool:
    """Whether one is the other, mistyped. Two real words are never taken for that: Austria is not Australia."""
    first, second = (without_accents("".join(writing.content_words(text))) for text in (one, other))
    shorter, longer = sorted(map(len, (first, second)))
    if longer < 4 or longer - shorter > 3 or re.search(r"\d", first + second) or (_is_known(one) and _is_known(other)):
        return False
    allowed = 1 + (shorter >= 7) if (first + second).isascii() else int(shorter >= 5)
    spellings = [(first, second), ("".join(writing.plain_words(one)), "".join(writing.plain_words(other)))]
    spellings += [(_as_it_sounds(first), _as_it_sounds(second))] if shorter >= 5 else []
    return any(OSA.distance(*pair) <= allowed for pair in spellings)


@lru_cache(maxsize=1024)
def _readings(text: str) -> tuple[str, ...]:
    """The text, and what it says in words if it has an emoji."""
    names = [unicodedata.name(letter, "").lower() for letter in text if unicodedata.category(letter) == "So"]
    if not names:
        return (text,)
    beside = "".join(letter for letter in text if unicodedata.category(letter) != "So").strip("\u200d\ufe0f ")
    words = [word for word in names[0].split() if word not in _ABOUT_AN_EMOJI]
    return text, *filter(None, [beside, " ".join(words), *words, *map(" ".join, pairwise(words))])


def _word_for_word(one: str, other: str) -> bool:
    """Two phrases, in any order, of which each word has its like in the other."""
    first, second = _content(one), _content(other)
    if len(first) != len(second) or not 2 <= len(first) <= 5:
        return False
    return all(
        any(are_synonyms(word, like) or is_a_slip(word, like) for like in others)
        for words, others in ((first, second), (second, first))
        for word in words
    )


def are_alike(one: str, other: str) -> bool:
    firsts, seconds = _readings(one), _readings(other)
    if len(firsts) > 1 and len(seconds) > 1:  # a red apple and a red heart share a word, and no more
        firsts, seconds = firsts[:2], seconds[:2]
    said = any(_may_mean_the_same(first, second) for first in firsts for second in seconds)
    return said or is_a_slip(one, other) or _word_for_word(one, other)
