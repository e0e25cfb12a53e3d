"""A rule card as the players read it."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class CardFace:
    colour: Literal["green", "orange"]
    title: str
    text: str
