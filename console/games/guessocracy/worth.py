"""What each die is worth in the count."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Worth:
    face: int  # that the die counts as
    weight: int  # how many times; 0 when it is dropped
