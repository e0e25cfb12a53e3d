"""Wide things that are full of false dice: game boards, keyboards, grilles and flecked carpet."""

import cv2
import numpy as np

from vision.arrays import Pixels
from vision.synth import clutter, noise, pen
from vision.synth.scene import Rng
from vision.synth.styles import any_shade, named_shade, shade
from vision.synth.surfaces import surface


def _flecks(rng: Rng, height: int, width: int, grain: float, depth: float) -> Pixels:
    """Gains round 128, for a painted or woven look."""
    light = noise.smooth(rng, height, width, grain) + noise.smooth(rng, height, width, grain * 2.7) * 0.7
    tints = [light + noise.smooth(rng, height, width, grain * 1.5) * rng.uniform(0, 0.7) for _ in range(3)]
    return cv2.convertScaleAbs(np.maximum(cv2.merge(tints) * depth + 1, 0), alpha=128)


def _board(rng: Rng, height: int, width: int, die: float) -> Pixels:
    """Painted tiles, most with a numbered token."""
    canvas: Pixels = np.empty((height, width, 3), np.uint8)
    canvas[:] = border = pen.ink(shade(rng.uniform(25, 55), rng.uniform(0.1, 0.5), rng.uniform(0.6, 0.95)))
    radius, corners = die * rng.uniform(1.5, 3.2), int(rng.choice([4, 6, 6]))
    outline = np.array([pen.along((n + 0.5) * 2 * np.pi / corners) for n in range(corners)]) * radius
    step = np.array([1.73, 1.5] if corners == 6 else [1.42, 1.42]) * radius
    places = [
        np.array([column + row % 2 * (corners == 6) / 2, row]) * step - rng.uniform(0, 1)
        for row in range(int(height / step[1]) + 2)
        for column in range(int(width / step[0]) + 2)
    ]
    for place in places:
        pen.polygon(canvas, place + outline * 0.92, pen.ink(any_shade(rng)))
    canvas = cv2.multiply(canvas, _flecks(rng, height, width, 1 + die * rng.uniform(0.04, 0.2), 0.2), scale=1 / 128)
    size = die * rng.uniform(0.8, 1.6)
    for place in places:
        clutter.token(
            rng, canvas, place + rng.normal(0, radius * 0.15, 2), size, border if rng.random() < 0.7 else None
        )
    return canvas


def _keyboard(rng: Rng, height: int, width: int, die: float) -> Pixels:
    keys = named_shade(rng, str(rng.choice(["black", "black", "white"]))) + rng.uniform(0, 0.03)
    canvas = np.empty((height, width, 3), np.uint8)
    canvas[:] = pen.ink(keys * rng.uniform(0.1, 0.6) if rng.random() < 0.6 else np.full(3, rng.uniform(0.02, 0.6)))
    pitch, fill, slope = max(die * rng.uniform(0.9, 1.5), 18), rng.uniform(0.76, 0.92), rng.uniform(0, 0.12)
    ink = pen.ink(named_shade(rng, "white" if keys.mean() < 0.3 else "black"))
    corner, tall = rng.uniform(-0.18, 0, 2) * pitch * (rng.random() < 0.6), pitch * rng.uniform(0.18, 0.36)
    for down in np.arange(0, height + pitch, pitch):
        for across in np.arange(-rng.uniform(0, pitch), width + pitch, pitch):
            centre = np.array([across, down])
            pen.polygon(canvas, pen.oblong(centre, 0, *[pitch * fill] * 2), pen.ink(keys * 0.55))
            pen.polygon(
                canvas, pen.oblong(centre - pitch * slope / 3, 0, *[pitch * (fill - slope * 2)] * 2), pen.ink(keys)
            )
            if rng.random() < 0.25:  # two signs, such as a colon over a full stop
                for shift in (-0.17, 0.17):
                    sign = str(rng.choice(list(".,:;*'0o8=-")))
                    pen.write(rng, canvas, np.add(centre, (corner[0], shift * pitch)), tall, ink, sign, thin=True)
            else:
                pen.letters(rng, canvas, centre + corner, tall, ink, 1)
    return canvas


def _grille(rng: Rng, height: int, width: int, die: float) -> Pixels:
    canvas = np.full((height, width, 3), rng.uniform(5, 70), np.uint8)
    pitch, bars = max(die * rng.uniform(0.2, 0.8), 6), pen.ink(any_shade(rng) * 0.5 + rng.uniform(0.1, 0.6))
    weight, far = pitch * rng.uniform(0.2, 0.5), max(height, width)
    for offset in np.arange(0, far, pitch):
        pen.stroke(canvas, np.array([offset, 0]), np.array([offset, far]), weight, bars)
        pen.stroke(canvas, np.array([0, offset]), np.array([far, offset]), weight, bars)
    return canvas


def _carpet(rng: Rng, height: int, width: int, die: float) -> Pixels:
    flecks = _flecks(rng, height, width, 1 + die * rng.uniform(0.03, 0.25), rng.uniform(0.15, 0.5))
    return cv2.multiply(np.full_like(flecks, pen.ink(any_shade(rng) * 0.4 + 0.03)), flecks, scale=1 / 128)


def _flowered(rng: Rng, height: int, width: int, die: float) -> Pixels:
    canvas = surface(rng, height, width, die, "calm") // np.uint8(rng.integers(1, 6))
    palette = [pen.ink(any_shade(rng)) for _ in range(3)]
    for centre in rng.random((rng.integers(15, 60), 2)) * (width, height):
        size, colour = die * rng.uniform(0.1, 0.5), palette[rng.integers(3)]
        for petal in centre + rng.normal(0, size, (rng.integers(2, 7), 2)):
            pen.disc(canvas, petal, size * rng.uniform(0.25, 0.6), colour)
    return canvas


_PAINTERS = (_board, _board, _board, _keyboard, _keyboard, _keyboard, _grille, _carpet, _flowered)


def tabletop(rng: Rng, height: int, width: int, die: float, squash: float) -> Pixels:
    """One at random, at any angle, and foreshortened to `squash` of its height."""
    flat = _PAINTERS[rng.integers(len(_PAINTERS))](rng, height, width, die)
    turn = cv2.getRotationMatrix2D((width / 2, height / 2), rng.uniform(0, 360) if rng.random() < 0.6 else 0, 1)
    turn[1] *= squash
    return cv2.warpAffine(flat, turn, (width, height), borderMode=cv2.BORDER_REFLECT)
