"""Looks up the sentences that people read. They all live in one catalogue."""

import tomllib
from collections.abc import Iterable
from functools import cache
from importlib.resources import files


@cache
def _catalogue() -> dict[str, dict[str, str]]:
    return tomllib.loads((files("assets") / "words" / "en.toml").read_text(encoding="utf-8"))


def section(name: str) -> dict[str, str]:
    return _catalogue()[name]


def say(code: str, /, **values: object) -> str:
    """The sentence for `section.key`. A `count` of 1 picks `key_one` where the catalogue has it."""
    name, key = code.split(".")
    sentences = section(name)
    singular = sentences.get(f"{key}_one") if values.get("count") == 1 else None
    return (singular or sentences[key]).format(**values)


def listed(names: Iterable[str]) -> str:
    *others, last = list(names) or [""]
    return say("common.and", first=say("common.comma").join(others), last=last) if others else last
