"""Turns a stream of frames into sights: each still view is read, and motion is only noted."""

from dataclasses import dataclass
from functools import partial

from vision import motion
from vision.arrays import Floats, Pixels
from vision.dice_set import DiceSet
from vision.reader import Reader
from vision.reading import Reading

_READS_PER_VIEW = 3  # more frames of an unchanged tray tell nothing new


@dataclass(frozen=True, eq=False)
class Sight:
    pixels: Pixels
    at: float
    reading: Reading | None  # None while anything moves
    first: bool = False  # nothing came before, so it is not known whether the tray is still


class Watcher:
    def __init__(self, reader: Reader, expected: int, known: DiceSet | None = None) -> None:
        self._read = partial(reader.read, expected=expected, known=known)
        self._rest: Floats | None = None  # compared with the start of the stillness, so that creeping shows
        self._readings: list[Reading] = []

    def see(self, pixels: Pixels, at: float) -> Sight:
        thumbnail, rest = motion.thumbnail(pixels), self._rest
        if rest is None or motion.moved(rest, thumbnail):
            self._rest, self._readings = thumbnail, []
            if rest is None:
                return Sight(pixels, at, self._read(pixels), first=True)
            return Sight(pixels, at, None)
        if len(self._readings) < _READS_PER_VIEW:
            self._readings.append(self._read(pixels))
        return Sight(pixels, at, self._readings[-1])
