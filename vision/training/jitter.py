"""Changes made to a scene each time it is used, so that no picture is seen twice."""

import cv2
import numpy as np

from vision.arrays import Floats, Pixels
from vision.synth.scene import Rng


def turn(rng: Rng, upright: bool) -> Floats:
    """A random rotation or reflection, as a 2 x 2 matrix."""
    angle = rng.normal(0, 0.12) if upright else rng.uniform(0, 2 * np.pi)
    cos, sin = np.cos(angle), np.sin(angle)
    matrix: Floats = np.array([[cos, -sin], [sin, cos]]) * (1 - 2 * rng.integers(2), 1)
    return matrix


def recolour(rng: Rng, pixels: Pixels) -> tuple[Pixels, bool]:
    """Another tone curve, and sometimes other hues. Also says whether the colours kept their names."""
    curve = (np.arange(256) / 255) ** np.exp(rng.normal(0, 0.15)) * np.exp(rng.normal(0, 0.12))
    pixels = cv2.LUT(pixels, np.minimum(curve * 255, 255).astype(np.uint8))
    if rng.random() < 0.7:
        return pixels, True
    saturation = rng.uniform(0, 1.3)
    mixing = np.eye(3)[rng.permutation(3)] * saturation + (1 - saturation) / 3
    return cv2.transform(pixels, mixing * np.exp(rng.normal(0, 0.1, (3, 1)))), False
