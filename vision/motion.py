"""Tells a still tray from one in which anything moves."""

import cv2
import numpy as np

from vision.arrays import Floats, Pixels
from vision.pyramid import Pyramid

_WIDTH = 240  # a small die is still some 6 pixels across
_CHANGE = (14.0, 24.0)  # levels: the least that counts, from a clean sensor and from a noisy one
_CHANGED_PIXELS = 4


def thumbnail(pixels: Pixels) -> Floats:
    small, _ = Pyramid(pixels).scaled(_WIDTH / pixels.shape[1])
    return cv2.GaussianBlur(small.astype(np.float32), (3, 3), 0.7)


def moved(before: Floats, after: Floats) -> bool:
    if before.shape != after.shape:
        return True
    # Flicker, a TV's glow and automatic exposure change wide areas gently; that is not motion.
    wide = (_WIDTH // 4, _WIDTH // 4)
    gain = np.clip((cv2.blur(after, wide) + 4) / (cv2.blur(before, wide) + 4), 0.75, 1.33)
    change = np.abs(after - before * gain).max(2)
    enough = np.clip(4 * np.median(change[::4, ::4]), *_CHANGE)
    return int((change > enough).sum()) >= _CHANGED_PIXELS
