"""Smooth drawing on 8-bit pictures, at positions between pixels."""

import string

import cv2
import numpy as np

from vision.arrays import Floats, Pixels
from vision.synth.scene import Rng

Ink = tuple[float, ...]
_SHIFT = 3
_LETTERS = list(string.ascii_letters + string.digits + string.ascii_uppercase + "oO0869BRe.:%#@")


def ink(linear: Floats) -> Ink:
    return tuple(float(channel) for channel in np.sqrt(np.clip(linear, 0, 1)) * 255)


def _fixed(points: Floats) -> Floats:
    fixed: Floats = (np.minimum(np.maximum(points, -1e4), 1e4) * (1 << _SHIFT)).astype(np.int32)
    return fixed


def polygon(canvas: Pixels, points: Floats, colour: Ink) -> None:
    cv2.fillPoly(canvas, [_fixed(points)], colour, cv2.LINE_AA, _SHIFT)


def disc(canvas: Pixels, centre: Floats, radius: float, colour: Ink, outline: float = 0) -> None:
    thickness = max(round(outline), 1) if outline else -1
    cv2.circle(canvas, _fixed(centre).tolist(), int(radius * (1 << _SHIFT)), colour, thickness, 16, _SHIFT)


def stroke(canvas: Pixels, start: Floats, end: Floats, width: float, colour: Ink) -> None:
    cv2.line(canvas, _fixed(start).tolist(), _fixed(end).tolist(), colour, max(round(width), 1), 16, _SHIFT)


def along(angle: float) -> Floats:
    return np.array([np.cos(angle), np.sin(angle)])


def oblong(centre: Floats, angle: float, length: float, width: float) -> Floats:
    half_axes = np.array([along(angle) * length, along(angle + np.pi / 2) * width]) / 2
    corners: Floats = centre + np.array([(1, 1), (1, -1), (-1, -1), (-1, 1)]) @ half_axes
    return corners


def letters(rng: Rng, canvas: Pixels, centre: Floats, height: float, colour: Ink, count: int) -> None:
    write(rng, canvas, centre, height, colour, "".join(rng.choice(_LETTERS, count)))


def write(
    rng: Rng, canvas: Pixels, centre: Floats, height: float, colour: Ink, text: str, *, thin: bool = False
) -> None:
    font, scale, weight = (
        int(rng.choice([0, 2, 3, 4, 6])),
        height / 24,
        int(height * rng.uniform(0, 0.18)) + 1,
    )
    (width, tall), _ = cv2.getTextSize(text, font, scale, weight)
    corner = (int(centre[0] - width / 2), int(centre[1] + tall / 2))
    bold = round(height * rng.uniform(0, 0.09)) if rng.random() < 0.6 and not thin else 0
    for dx, dy in sorted({(x * bold, y * bold) for x in (-1, 0, 1) for y in (-1, 0, 1)}):
        cv2.putText(canvas, text, (corner[0] + dx, corner[1] + dy), font, scale, colour, weight, cv2.LINE_AA)
