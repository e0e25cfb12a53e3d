"""A tray whose rolls are the pictures in a folder, in turn."""

import itertools
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np

from hardware.camera import Frame
from vision.arrays import Pixels
from vision.pictures import PictureError, open_picture, shrunk

_LONGEST_SIDE = 2000
_BARE = np.full((240, 320, 3), 110, np.uint8)  # before the roll, and under the cloth


class PhotoTray:
    def __init__(self, folder: Path, clock: Callable[[], float]) -> None:
        self._clock = clock
        self.files = sorted(path for path in folder.iterdir() if path.is_file())
        self._turn = -1
        self._frames: Iterator[Pixels] = itertools.repeat(_BARE)

    def throw(self, seed: int) -> None:
        """The first throw starts at a picture chosen by `seed`. A file that is no picture is passed over."""
        self._turn = seed if self._turn < 0 else self._turn
        self._frames = itertools.chain([_BARE], self._next_picture())

    def cover(self) -> None:
        self._frames = itertools.repeat(_BARE)

    def capture(self) -> Frame:
        return Frame(next(self._frames), self._clock())

    def close(self) -> None:
        """It holds no device."""

    def _next_picture(self) -> Iterator[Pixels]:
        for _ in self.files:
            self._turn += 1
            try:
                pixels = shrunk(open_picture(self.files[self._turn % len(self.files)]), _LONGEST_SIDE)
            except PictureError:
                continue
            yield from itertools.repeat(pixels)
        yield from itertools.repeat(_BARE)
