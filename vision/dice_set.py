"""The dice that one table owns. Light to import: no OpenCV here."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from vision.reading import Reading, Size

Kind = tuple[Size, str]  # a die's size and colour
_ANY_KIND: Kind = ("large", "any")


@dataclass(frozen=True)
class DiceSet:
    """In a set of one size, every die is large. `special` is the die with no 6, if the set has one."""

    dice: tuple[Kind, ...]
    special: Kind | None

    def __post_init__(self) -> None:
        if not self.dice:
            raise ValueError("a set needs at least one die")
        if self.special is not None and self.special not in self.dice:
            raise ValueError(f"the set has no {' '.join(self.special)} die to be the special one")

    @property
    def colours(self) -> frozenset[str]:
        return frozenset(colour for _, colour in self.dice)

    @property
    def described(self) -> bool:
        """If not, only the number of dice is known."""
        return _ANY_KIND not in self.dice

    @classmethod
    def ordinary(cls, count: int) -> "DiceSet":
        """`count` dice of any sizes and colours, none of them special."""
        return cls((_ANY_KIND,) * count, None)

    @classmethod
    def learn(cls, readings: Iterable[Reading], special: Kind | None) -> "DiceSet":
        """The set as seen by the reading that best agrees with the others, so that one bad view is outvoted.

        Read the views with `expected=None`, which assumes nothing about the set. Raises ValueError if none
        of them shows any dice, or the special die.
        """
        views = [Counter((die.size, die.colour) for die in reading.dice) for reading in readings if reading.dice]

        def discord(view: Counter[Kind]) -> tuple[bool, int]:
            lacks_special = special is not None and special not in view
            return lacks_special, sum(((view - other) + (other - view)).total() for other in views)

        return cls(tuple(sorted(min(reversed(views), key=discord, default=Counter()).elements())), special)
