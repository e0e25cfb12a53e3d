"""Random fields, cut from one fixed sheet because drawing fresh numbers for every pixel is slow."""

from functools import cache

import cv2
import numpy as np

from vision.arrays import Floats
from vision.synth.scene import Rng

_SHEET = 1024


@cache
def _sheet() -> Floats:
    return np.random.default_rng(0).standard_normal((_SHEET, _SHEET), np.float32)


def white(rng: Rng, height: int, width: int) -> Floats:
    sheet = _sheet()
    if max(height, width) >= _SHEET:
        sheet = np.tile(sheet, (height // _SHEET + 2, width // _SHEET + 2))
    top, left = rng.integers(sheet.shape[0] - height), rng.integers(sheet.shape[1] - width)
    return sheet[top : top + height, left : left + width]


def smooth(rng: Rng, height: int, width: int, grain: float, stretch: float = 1.0) -> Floats:
    """Noise of about unit strength whose blobs are `grain` pixels tall and `stretch` times as wide."""
    coarse = white(rng, int(height / grain) + 2, int(width / grain / stretch) + 2)
    return cv2.resize(coarse, (width, height), interpolation=cv2.INTER_CUBIC)


def blur(field: Floats, sigma: float) -> Floats:
    """A Gaussian blur that stays cheap when it is wide."""
    if sigma < 3:
        return cv2.GaussianBlur(field, (0, 0), max(sigma, 0.3))
    height, width = field.shape[:2]
    shrink = sigma / 1.5
    size = (max(int(width / shrink), 2), max(int(height / shrink), 2))
    small = cv2.resize(cv2.blur(field, (int(shrink) | 1,) * 2), size)
    return cv2.resize(cv2.GaussianBlur(small, (0, 0), 1.4), (width, height))
