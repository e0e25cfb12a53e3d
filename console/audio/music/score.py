"""Reads a score. docs/sound.md explains the notation."""

import re
import tomllib
from collections.abc import Iterator
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import NamedTuple

import msgspec

BEATS = 4  # in a bar
_NOTE = re.compile(r"([A-G])([#b]?)(\d)")
_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11, "#": 1, "b": -1, "": 0}
_SOFT = 0.55


class Part(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    instrument: str
    level: float
    notes: str
    hall: float = 0.25  # how much of it the room gives back


class Score(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    tempo: float  # beats a minute
    part: tuple[Part, ...]
    swing: float = 0.5  # where in its beat an off-beat falls

    @property
    def bars(self) -> int:
        """A shorter part goes round until the longest has ended."""
        return max(len(bars(part)) for part in self.part)


class Note(NamedTuple):
    beat: float
    beats: float
    pitches: tuple[int, ...]  # MIDI numbers: 60 is middle C
    strength: float


def score_files() -> dict[str, Traversable]:
    """By name: the console's own, and each game's."""
    assets = files("assets")
    folders = [assets / "music", *(game / "music" for game in (assets / "games").iterdir())]
    return {file.name.removesuffix(".toml"): file for each in folders if each.is_dir() for file in each.iterdir()}


def parse(text: str) -> Score:
    return msgspec.convert(tomllib.loads(text), Score)


def bars(part: Part) -> list[list[str]]:
    found: list[list[str]] = []
    for bar in filter(None, map(str.split, re.split(r"[|\n]", part.notes))):
        found.append(found[-1] if bar == ["%"] else bar)
    return found


def _pitch(name: str) -> int:
    if name == "x":
        return 0
    if not (note := _NOTE.fullmatch(name)):
        raise ValueError(f"{name} is not a note")
    return 12 * (int(note[3]) + 1) + _SEMITONES[note[1]] + _SEMITONES[note[2]]


def notes(score: Score, part: Part) -> Iterator[Note]:
    def swung(beat: float) -> float:
        return beat - 0.5 + score.swing if beat % 1 == 0.5 else beat

    own = bars(part)
    steps = [
        (swung(BEATS * (number + place / len(bar))), sign)
        for number, bar in enumerate((own * score.bars)[: score.bars])
        for place, sign in enumerate(bar)
        if sign != "-"
    ]
    for (beat, sign), (end, _) in zip(steps, [*steps[1:], (BEATS * score.bars, "")], strict=True):
        if sign != ".":
            pitches = tuple(map(_pitch, sign.removesuffix("'").split("+")))
            yield Note(beat, end - beat, pitches, _SOFT if sign.endswith("'") else 1.0)
