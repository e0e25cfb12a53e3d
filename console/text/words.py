"""Looks up the sentences that people read. `assets` and each game have `words/LANGUAGE/TOPIC.toml`."""

import tomllib
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable

from console.rules.game import Refusal
from console.text import cldr
from console.text.languages import FOLDERS, PROFILE
from console.text.languages import LANGUAGES as LANGUAGES
from console.text.languages import Language as Language

ISOLATE, END_ISOLATE = "\N{FIRST STRONG ISOLATE}", "\N{POP DIRECTIONAL ISOLATE}"

_language: ContextVar[Language] = ContextVar("language", default="en")
_report: ContextVar[Callable[[Exception], None] | None] = ContextVar("report", default=None)


_games = sorted((files("assets") / "games").iterdir(), key=lambda folder: folder.name)


class Plural(str):
    """A sentence that depends on its `count`. As a text, it is the form `other`."""

    forms: dict[str, str]  # by CLDR's category
    language: Language

    def for_count(self, count: object) -> str:
        return self.forms.get(cldr.plural_form(count, self.language), self) if isinstance(count, int | float) else self


def _entry(written: str | dict[str, str], language: Language) -> str:
    """Weblate writes any sentence as a table, and leaves empty the forms that are not translated yet."""
    if isinstance(written, str):
        return written
    forms = {name: form for name, form in written.items() if form}
    if len(forms) < 2:
        return forms.get("other", "")
    plural = Plural(forms.get("other", ""))
    plural.forms, plural.language = forms, language
    return plural


def include(folder: Traversable) -> None:
    """Adds the sentences under `folder/words`, for a game that is kept outside `assets/games`."""
    if folder not in _games:
        _games.append(folder)
        catalogue.cache_clear()


def topic_files(language: Language) -> list[Traversable]:
    folders = [FOLDERS[language], *(each for game in _games if (each := game / "words" / language).is_dir())]
    found = (file for folder in folders for file in sorted(folder.iterdir(), key=lambda file: file.name))
    return [file for file in found if file.name.endswith(".toml") and file.name != PROFILE]


def read_topic(file: Traversable, language: Language) -> dict[str, dict[str, str]]:
    """Returns a file's sentences by section and key. An empty translation is left out, so English stands in."""
    try:
        sections = tomllib.loads(file.read_text(encoding="utf-8-sig"))
    except ValueError as error:
        raise ValueError(f"{file}: {error}") from None
    return {
        name: {key: text for key, written in section.items() if (text := _entry(written, language)) or language == "en"}
        for name, section in sections.items()
    }


@cache
def catalogue(language: Language) -> dict[str, dict[str, str]]:
    sections: dict[str, dict[str, str]] = {}
    for file in topic_files(language):
        for name, sentences in read_topic(file, language).items():
            sections.setdefault(name, {}).update(sentences)
    return sections


@cache
def in_every_language(topic: str, code: str) -> frozenset[str]:
    """Returns each language's template of one shared sentence. It reads that topic alone, and no whole catalogue."""
    name, key = code.split(".")
    found = (read_topic(file, each) for each in LANGUAGES if (file := FOLDERS[each] / f"{topic}.toml").is_file())
    return frozenset(sections[name][key] for sections in found if key in sections.get(name, ()))


def language() -> Language:
    return _language.get()


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    token = _language.set(language)
    try:
        yield
    finally:
        _language.reset(token)


def section(name: str) -> dict[str, str]:
    return catalogue("en")[name] | catalogue(language()).get(name, {})


@contextmanager
def forgiving(report: Callable[[Exception], None]) -> Iterator[None]:
    """Within it, a sentence that is missing or cannot be filled in is reported, and its code stands in for it."""
    token = _report.set(report)
    try:
        yield
    finally:
        _report.reset(token)


def isolated(name: str) -> str:
    """Marks off a name that is written from the right, or it would turn round the numbers and signs beside it."""
    if name.isascii() or ISOLATE in name or not {"R", "AL", "AN"}.intersection(map(unicodedata.bidirectional, name)):
        return name
    return ISOLATE + name + END_ISOLATE


def _sentence(code: str, values: dict[str, object]) -> str:
    name, key = code.split(".")
    text = catalogue(language()).get(name, {}).get(key) or catalogue("en")[name][key]
    if isinstance(text, Plural):
        text = text.for_count(values.get("count"))
    for blank, value in values.items():
        if isinstance(value, str):
            values[blank] = isolated(value)
        elif isinstance(value, float) or (blank == "count" and isinstance(value, int)):  # a port or a year is no amount
            values[blank] = number(value)
    return text.format(**values)


def say(code: str, /, **values: object) -> str:
    """Returns the sentence for `section.key`, or else the English one. `count` picks its plural form."""
    try:
        return _sentence(code, values)
    except (LookupError, ValueError) as error:
        if (report := _report.get()) is None:
            raise
        report(error)
        return code.rpartition(".")[2].replace("_", " ")


def reason_for(refusal: Refusal) -> str:
    return say(f"refused.{refusal.code}", **refusal.values)


def listed(names: Iterable[str], *, either: bool = False) -> str:
    """Joins names with "and", or with "or" if it is to be `either`."""
    return cldr.joined([isolated(name) for name in names], language(), either=either)


def number(value: float, decimals: int | None = None) -> str:
    """Writes a number with the language's separators."""
    return cldr.number(value, language(), decimals)


def money(dollars: int) -> str:
    """Writes a sum of play money."""
    return cldr.money(dollars, language())
