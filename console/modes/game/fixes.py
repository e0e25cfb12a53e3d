"""What the table can put right, as a tree of choices."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from console.rules.amending import Edit


@dataclass(frozen=True)
class Fix:
    label: str
    edit: Edit


@dataclass(frozen=True)
class Fixes:
    label: str
    more: Callable[[], Sequence["Fix | Fixes"]]  # worked out only when they are looked at
