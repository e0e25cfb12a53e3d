"""One picture at several sizes, so that shrinking and cropping are both quick and free of aliasing."""

import math

import cv2
import numpy as np

from vision.arrays import Floats, Pixels


class Pyramid:
    def __init__(self, pixels: Pixels) -> None:
        self._levels = [pixels]
        self.height, self.width = pixels.shape[:2]
        self._deepest = int(math.log2(min(self.height, self.width)))

    def _level_for(self, scale: float) -> tuple[Pixels, int]:
        """The smallest level that is at least `scale` times the picture, and how many times smaller it is."""
        wanted = min(max(int(-math.log2(scale)), 0), self._deepest)
        while len(self._levels) <= wanted:
            last = self._levels[-1]
            height, width = last.shape[0] // 2, last.shape[1] // 2
            self._levels.append(
                cv2.resize(last[: height * 2, : width * 2], (width, height), interpolation=cv2.INTER_AREA)
            )
        return self._levels[wanted], 2**wanted

    def scaled(self, scale: float) -> tuple[Pixels, Floats]:
        """The whole picture at about `scale`, and the exact scale along x and y."""
        level, step = self._level_for(scale)
        size = np.maximum(np.round(np.array(level.shape[1::-1]) * step * scale), 1).astype(int)
        return cv2.resize(level, size.tolist()), size / level.shape[1::-1] / step

    def crop(self, centre: Floats, to_picture: Floats, size: int) -> Pixels:
        """A square around `centre`. `to_picture` takes a step in the crop to a step in the picture."""
        (a, b), (c, d) = to_picture.tolist()
        level, step = self._level_for(abs(a * d - b * c) ** -0.5)
        (x, y), middle = centre.tolist(), (size - 1) / 2
        x, y = (x + 0.5 - (a + b) * middle) / step - 0.5, (y + 0.5 - (c + d) * middle) / step - 0.5
        matrix = np.array([[a / step, b / step, x], [c / step, d / step, y]])
        return cv2.warpAffine(level, matrix, (size, size), flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP)
