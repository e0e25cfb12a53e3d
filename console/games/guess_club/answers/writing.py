"""The same word written another way: accents, punctuation, plurals, articles, spelling, numerals and kana."""

from functools import lru_cache

from console.games.guess_club.answers import lexicon, numerals
from console.games.guess_club.answers.letters import without_accents, words_of

_ARTICLES = frozenset({"a", "an", "the", "some"})
_PLURALS = (("s", ""), ("es", ""), ("ies", "y"), ("zzes", "z"), ("men", "man"))


def singulars(word: str) -> list[str]:
    """What it would be a regular plural of."""
    if len(word) < 3 or word.endswith("ss") or not word.isascii():
        return []
    return [word.removesuffix(plural) + singular for plural, singular in _PLURALS if word.endswith(plural)]


def _usual(word: str) -> str:
    found = lexicon.entry(word)
    return found.usual if found and found.usual else word


def _plain(word: str, *, strictly: bool) -> str:
    """The singular, in its usual spelling. `strictly` keeps a form that is a word of its own."""
    bare = without_accents(word)
    if strictly and bare != word and any(lexicon.has(each, "a") for each in (bare, *singulars(bare))):
        return word
    word = _usual(bare)
    if strictly and lexicon.has(word, "p"):
        return word
    known = [each for each in singulars(word) if lexicon.has(each, "n")]
    guessed = singulars(word) if lexicon.entry(word) is None and word.endswith("s") else []
    return _usual(next(iter(known + guessed), word))


@lru_cache(maxsize=1024)
def content_words(text: str) -> tuple[str, ...]:
    words = words_of(text)
    # A lone letter before another belongs to an abbreviation.
    has_article = len(words) > 1 and words[0] in _ARTICLES and (len(words[1]) > 1 or words[0] != "a")
    return tuple(numerals.as_digits(words[has_article:]))


@lru_cache(maxsize=1024)
def plain_words(text: str, *, strictly: bool = False) -> tuple[str, ...]:
    return tuple(_plain(word, strictly=strictly) for word in content_words(text))


@lru_cache(maxsize=1024)
def forms(text: str, *, strictly: bool) -> frozenset[str]:
    """Two texts that share one of these are one word, however their spaces fall."""
    by_word, whole = "".join(plain_words(text, strictly=strictly)), "".join(content_words(text))
    as_one_word = _plain(whole, strictly=strictly) if lexicon.entry(without_accents(whole)) else by_word
    return frozenset({by_word, as_one_word} - {""})
