"""Pictures that go with a prompt, so that a die or a drawing can be picked by its looks."""

from dataclasses import dataclass, field

Strokes = tuple[tuple[int, ...], ...]  # each of x, y, x, y, ... from 0 to 255


@dataclass(frozen=True)
class Spot:
    """A die, in the pixels of its photo."""

    x: int
    y: int
    side: int
    face: int  # as it was read
    letter: str = ""


@dataclass(frozen=True)
class TrayPhoto:
    jpeg: bytes | None = field(repr=False)
    dice: tuple[Spot, ...] = ()
    ringed: tuple[tuple[Spot, ...], ...] = ()  # a group of dice for each colour of ring
