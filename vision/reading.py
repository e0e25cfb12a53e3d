"""What the reader says about a picture. Light to import: no OpenCV here."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

COLOURS = ("white", "black", "red", "blue", "green", "yellow", "purple", "orange", "pink")
DICE_OF_EACH_SIZE = 7
GAME_DICE = 2 * DICE_OF_EACH_SIZE

Size = Literal["large", "small"]
Trait = Literal["size", "colour", "pink"]


class Cause(StrEnum):
    """Why a reading is not sure."""

    EMPTY = "empty"
    MISSING = "missing"
    EXTRA = "extra"
    STACKED = "stacked"
    LEANING = "leaning"
    COVERED = "covered"
    HAND = "hand"
    DARK = "dark"
    GLARE = "glare"
    BLUR = "blur"
    UNCLEAR = "unclear"
    SIZES = "sizes"
    PINK = "pink"
    SYMBOL = "symbol"  # the face shows an emblem or a numeral


@dataclass(frozen=True)
class SeenDie:
    face: int
    x: float
    y: float
    side: float
    size: Size
    colour: str
    pink: bool  # it is the special die, whatever its colour
    confidence: float
    doubts: frozenset[Trait] = frozenset()  # not to be scored on unasked; they do not make a reading unsure


@dataclass(frozen=True)
class Problem:
    cause: Cause
    die: int | None = None  # its place in Reading.dice; None when the whole picture is at fault


@dataclass(frozen=True)
class Reading:
    dice: tuple[SeenDie, ...]
    problems: tuple[Problem, ...]

    @property
    def sure(self) -> bool:
        return not self.problems
