"""What dice lie on: felt, wood, stone, weaves, print and spotted cloth."""

from collections.abc import Callable
from typing import Literal

import cv2
import numpy as np

from vision.arrays import Floats, Pixels
from vision.synth import noise, pen
from vision.synth.scene import Rng
from vision.synth.styles import any_shade, named_shade, shade


def _base_colour(rng: Rng) -> Floats:
    kind = rng.random()
    if kind < 0.3:
        return shade(rng.uniform(0, 360), rng.uniform(0, 0.12), rng.uniform(0.1, 0.97))
    if kind < 0.5:
        return shade(rng.uniform(10, 42), rng.uniform(0.2, 0.85), rng.uniform(0.25, 0.92))
    if kind < 0.7:
        return named_shade(rng, str(rng.choice(["green", "blue", "red", "black"]))) * rng.uniform(0.4, 1)
    return any_shade(rng)


def _blend(first: Floats, second: Floats, mix: Floats) -> Pixels:
    ramp = np.linspace(pen.ink(first), pen.ink(second), 256).astype(np.uint8).reshape(256, 1, 3)
    return cv2.LUT(cv2.cvtColor((np.clip(mix, 0, 1) * 255).astype(np.uint8), cv2.COLOR_GRAY2BGR), ramp)


def _turned(rng: Rng, field: Floats) -> Floats:
    height, width = field.shape[:2]
    turn = cv2.getRotationMatrix2D((width / 2, height / 2), rng.uniform(0, 180), 1)
    return cv2.warpAffine(field, turn, (width, height), borderMode=cv2.BORDER_REFLECT)


def _felt(rng: Rng, height: int, width: int, die: float) -> Pixels:
    base, depth = _base_colour(rng), rng.uniform(0.02, 0.5) ** 1.5
    fibres = noise.smooth(rng, height, width, rng.uniform(1, 1 + die / 12))
    patches = noise.smooth(rng, height, width, die * rng.uniform(0.5, 4))
    return _blend(base * (1 - depth * 2), base * (1 + depth), 0.5 + fibres * 0.2 + patches * 0.07)


def _wood(rng: Rng, height: int, width: int, die: float) -> Pixels:
    base = shade(rng.uniform(8, 40), rng.uniform(0.2, 0.9), rng.uniform(0.3, 0.95))
    rings = np.sin(noise.smooth(rng, height, width, die * rng.uniform(1, 3), 6) * rng.uniform(2, 12))
    pores = noise.smooth(rng, height, width, rng.uniform(1, 3), rng.uniform(4, 25))
    mix = 0.55 + rings * rng.uniform(0, 0.3) + pores * rng.uniform(0.05, 0.25)
    return _blend(base * rng.uniform(0.2, 0.8), base, _turned(rng, mix))


def _stone(rng: Rng, height: int, width: int, die: float) -> Pixels:
    grain = die * rng.uniform(0.08, 1.2) + 1
    mix = noise.smooth(rng, height, width, grain) + noise.smooth(rng, height, width, grain / 3 + 1) * 0.5
    return _blend(_base_colour(rng), _base_colour(rng), (mix + rng.uniform(-1.5, 1.5)) * rng.uniform(0.2, 2))


def _weave(rng: Rng, height: int, width: int, die: float) -> Pixels:
    pitch = max(die * np.exp(rng.uniform(-2.3, 0.6)), 2.5)
    wobble = noise.smooth(rng, height, width, pitch * 2) * rng.uniform(0, 1.2)
    rows = np.sin(np.arange(height, dtype=np.float32)[:, None] * float(6.28 / pitch) + wobble)
    columns = np.sin(np.arange(width, dtype=np.float32) * float(rng.uniform(3, 9) / pitch) + wobble)
    pattern = (rows * columns, rows + columns, np.minimum(rows, columns), rows)[rng.integers(4)]
    threads = noise.smooth(rng, height, width, pitch / 2) * rng.uniform(0, 0.7)
    base = _base_colour(rng)
    other = base * rng.uniform(0.03, 0.6) if rng.random() < 0.6 else _base_colour(rng)
    return _blend(base, other, _turned(rng, 0.5 + (pattern + threads) * rng.uniform(0.3, 2)))


def _spotted(rng: Rng, height: int, width: int, die: float) -> Pixels:
    canvas = _felt(rng, height, width, die)
    pitch = max(die * rng.uniform(0.28, 1.4), 7)
    radius, jitter, stagger = pitch * rng.uniform(0.1, 0.38), rng.choice([0, 0, 0.3]), rng.choice([0, 0.5])
    colour = pen.ink(named_shade(rng, str(rng.choice(["white", "black", "red"]))))
    grid = np.mgrid[: int(width / pitch) + 2, : int(height / pitch) + 2].reshape(2, -1).T.astype(float)
    grid[:, 0] += grid[:, 1] % 2 * stagger
    for centre in (grid + rng.normal(0, jitter, grid.shape)) * pitch:
        pen.disc(canvas, centre, radius, colour)
    return _turned(rng, canvas)


def _printed(rng: Rng, height: int, width: int, die: float) -> Pixels:
    canvas = _felt(rng, height, width, die)
    colour = pen.ink(_base_colour(rng))
    for _ in range(rng.integers(3, 40)):
        centre, size, kind = rng.random(2) * (width, height), die * rng.uniform(0.2, 1.3), rng.random()
        colour = pen.ink(_base_colour(rng)) if rng.random() < 0.2 else colour
        if kind < 0.55:
            pen.letters(rng, canvas, centre, size * 0.9, colour, int(rng.integers(1, 8)))
        elif kind < 0.8:
            pen.disc(canvas, centre, size, colour, die * rng.uniform(0.02, 0.12))
        else:
            pen.polygon(canvas, pen.oblong(centre, rng.uniform(0, 3), *size * rng.uniform(0.1, 4, 2)), colour)
    return _turned(rng, canvas)


def _ruled(rng: Rng, height: int, width: int, die: float) -> Pixels:
    canvas = _felt(rng, height, width, die)
    pitch, colour = die * rng.uniform(0.4, 3.5), pen.ink(_base_colour(rng))
    weight, far = die * rng.uniform(0.01, 0.1), max(height, width)
    for offset in np.arange(0, far, pitch):
        pen.stroke(canvas, np.array([offset, 0]), np.array([offset, far]), weight, colour)
        pen.stroke(canvas, np.array([0, offset]), np.array([far, offset]), weight, colour)
    return _turned(rng, canvas)


def _knitted(rng: Rng, height: int, width: int, die: float) -> Pixels:
    """Rows of lumps, each about as big as a small die: stitches, pebbles, tiles, a carpet's loops."""
    pitch = max(die * rng.uniform(0.2, 1.1), 8)
    rows, columns = int(height / pitch) + 2, int(width / pitch / rng.uniform(0.7, 1.8)) + 2
    y = np.linspace(0, rows * np.pi, height, dtype=np.float32)[:, None]
    x = np.linspace(0, columns * np.pi, width, dtype=np.float32) + np.floor(y / np.pi) * rng.choice([0, 1.57, 0.9])
    wobble = noise.smooth(rng, height, width, pitch) * rng.uniform(0.05, 0.5)
    lumps = np.abs(np.sin(y + wobble) * np.sin(x - wobble)) ** rng.uniform(0.4, 1.5)
    lumps *= 1 + noise.smooth(rng, height, width, pitch) * rng.uniform(0, 0.5)
    fibres = noise.smooth(rng, height, width, max(pitch * rng.uniform(0.1, 0.3), 1)) * rng.uniform(0.03, 0.25)
    mix = (lumps + fibres - rng.uniform(0.1, 0.5)) * rng.uniform(1, 3)
    return _blend(_base_colour(rng) * rng.uniform(0.03, 0.4), _base_colour(rng), _turned(rng, mix))


def _artwork(rng: Rng, height: int, width: int, die: float) -> Pixels:
    """Overlapping shapes of every size, which have the statistics of a photograph."""
    canvas = _stone(rng, height, width, die)
    palette = [_base_colour(rng) for _ in range(rng.integers(2, 7))]
    for size in np.sort(die * np.exp(rng.uniform(-2.3, 0.9, rng.integers(60, 400))))[::-1]:
        centre, kind = rng.random(2) * (width, height), rng.random()
        colour = pen.ink(palette[rng.integers(len(palette))] * rng.uniform(0.4, 1.5))
        if kind < 0.35:
            pen.disc(canvas, centre, size / 2, colour)
        elif kind < 0.6:
            pen.stroke(canvas, centre, centre + rng.normal(0, size, 2), size * 0.12, colour)
        else:
            pen.polygon(canvas, centre + rng.normal(0, size * 0.5, (4, 2)), colour)
    shading = 1 + noise.smooth(rng, height, width, die * rng.uniform(0.15, 1)) * rng.uniform(0, 0.25)
    return cv2.multiply(canvas, cv2.merge([shading] * 3), dtype=cv2.CV_8U)


_Painter = Callable[[Rng, int, int, float], Pixels]
_CALM: tuple[_Painter, ...] = (_felt, _felt, _felt, _wood, _printed)
_ANY: tuple[_Painter, ...] = (
    *_CALM,
    _knitted,
    _artwork,
    _felt,
    _wood,
    _printed,
    _stone,
    _weave,
    _weave,
    _spotted,
    _ruled,
)
_BUSY: tuple[_Painter, ...] = (_printed, _printed, _knitted, _knitted, _artwork, _artwork, _weave, _spotted)


def surface(rng: Rng, height: int, width: int, die: float, kind: Literal["calm", "any", "busy"]) -> Pixels:
    """A random surface, with its pattern scaled to dice that are `die` pixels across."""
    painters = {"calm": _CALM, "any": _ANY, "busy": _BUSY}[kind]
    return painters[rng.integers(len(painters))](rng, height, width, die)
