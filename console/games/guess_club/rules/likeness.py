"""Whether two answers look alike. It only ever hints, in private: Austria looks like Australia."""

import re

from rapidfuzz import fuzz
from rapidfuzz.distance import OSA

from console.rules.seating import folded

_ARTICLES = frozenset({"a", "an", "the", "some"})
_PLURALS = (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe"))
_CLOSE = 80
_AS_HIRAGANA = {katakana: katakana - 0x60 for katakana in range(0x30A1, 0x30F7)}


def _singulars(word: str) -> set[str]:
    return {word, *(word.removesuffix(plural) + singular for plural, singular in _PLURALS if word.endswith(plural))}


def _same_word(one: str, other: str) -> bool:
    return one in _singulars(other) or other in _singulars(one)


def _words(text: str) -> list[str]:
    plain = folded(text).replace("'", "").translate(_AS_HIRAGANA)
    words = [word for word in re.split(r"[\s\-_,.!?/・、。]+", plain) if word]
    return [word for word in words if word not in _ARTICLES] or words


def same_words(one: str, other: str) -> bool:
    """Equal but for plurals, articles, word order, the kind of kana and where the spaces fall."""
    first, second = _words(one), _words(other)
    reordered = len(first) == len(second) and all(map(_same_word, sorted(first), sorted(second)))
    return bool(first and second) and (reordered or _same_word("".join(first), "".join(second)))


def one_slip_apart(one: str, other: str) -> bool:
    first, second = " ".join(_words(one)), " ".join(_words(other))
    return min(len(first), len(second)) >= 4 and OSA.distance(first, second) <= 1


def looks_alike(one: str, other: str) -> bool:
    if not (_words(one) and _words(other)):
        return False
    close = fuzz.token_set_ratio(" ".join(_words(one)), " ".join(_words(other))) >= _CLOSE
    return close or same_words(one, other) or one_slip_apart(one, other)
