"""What is printed on a die in place of pips, or beside them. Each is a stencil over one face, from 0 to 1."""

import cv2
import numpy as np

from vision.arrays import Floats, Pixels
from vision.synth import noise, pen
from vision.synth.scene import Rng

_SIZE = 64
_MIDDLE = np.full(2, (_SIZE - 1) / 2)
_INK, _BARE = (255.0,), (0.0,)


def _blank() -> Pixels:
    return np.zeros((_SIZE, _SIZE), np.uint8)


def _stencil(rng: Rng, canvas: Pixels) -> Floats:
    return np.rot90(canvas, int(rng.integers(4))).astype(np.float32) / 255


def numeral(rng: Rng, height: float) -> Floats:
    """`height` is a share of the face. Some stand in an ornate frame."""
    canvas = _blank()
    if rng.random() < 0.22:
        canvas[noise.smooth(rng, _SIZE, _SIZE, rng.uniform(2.5, 6)) > rng.uniform(-0.4, 0.3)] = 255
        canvas = cv2.copyMakeBorder(canvas[6:-6, 6:-6], 6, 6, 6, 6, cv2.BORDER_CONSTANT)
        pen.disc(canvas, _MIDDLE, _SIZE * height * rng.uniform(0.3, 0.55), _BARE)
    number = int(rng.integers(10) if rng.random() < 0.75 else rng.integers(10, 21))
    pen.write(rng, canvas, _MIDDLE, _SIZE * height * (1 if number < 10 else 0.75), _INK, str(number))
    return _stencil(rng, canvas)


def _star(rng: Rng, canvas: Pixels) -> None:
    points, reach = int(rng.integers(3, 9)), _SIZE * rng.uniform(0.28, 0.42)
    radii = np.tile([reach, reach * rng.uniform(0.25, 0.55)], points)
    corners = _MIDDLE + np.array([pen.along(np.pi * n / points) for n in range(2 * points)]) * radii[:, None]
    pen.polygon(canvas, corners, _INK)


def _mask(rng: Rng, canvas: Pixels) -> None:
    """A solid shape with holes in it, as a skull, a paw or a shield is."""
    radius = _SIZE * rng.uniform(0.22, 0.34)
    pen.disc(canvas, _MIDDLE - (0, radius * 0.2), radius, _INK)
    jaw = pen.oblong(
        np.add(_MIDDLE, (0, radius * 0.7)), 0, radius * rng.uniform(0.7, 1.5), radius * rng.uniform(0.6, 1.1)
    )
    pen.polygon(canvas, jaw, _INK)
    for _ in range(rng.integers(2, 5)):
        hole = _MIDDLE + rng.uniform((-0.55, -0.4), (0, 0.8)) * radius
        pen.disc(canvas, hole, radius * rng.uniform(0.12, 0.3), _BARE)


def _crest(rng: Rng, canvas: Pixels) -> None:
    reach = _SIZE * rng.uniform(0.28, 0.4)
    for _ in range(rng.integers(2, 5)):
        pen.polygon(canvas, np.vstack([_MIDDLE, _MIDDLE + rng.uniform(-reach, reach, (3, 2))]), _INK)
    for _ in range(rng.integers(2, 8)):
        start, end = _MIDDLE + rng.uniform(-reach, reach, (2, 2))
        pen.stroke(canvas, start, end, rng.uniform(1, 4), _INK if rng.random() < 0.6 else _BARE)
    if rng.random() < 0.3:
        pen.disc(canvas, _MIDDLE, reach * rng.uniform(0.4, 1), _INK, rng.uniform(1, 4))


def emblem(rng: Rng) -> Floats:
    canvas = _blank()
    if rng.random() < 0.12:
        count = int(rng.integers(1, 4))
        pen.letters(rng, canvas, _MIDDLE, _SIZE * 0.55 / count**0.8, _INK, count)
        return _stencil(rng, canvas)
    draw = (_star, _mask, _mask, _crest, _crest, _crest)[rng.integers(6)]
    draw(rng, canvas)
    if draw is not _star and rng.random() < 0.8:
        canvas[:, _SIZE // 2 :] = canvas[:, _SIZE // 2 - 1 :: -1]
    return _stencil(rng, canvas)


def small_print(rng: Rng, face: int) -> Floats:
    """A casino's serial number or name, in the room that the pips leave."""
    canvas = _blank()
    if face % 2 == 0:
        text = str(rng.integers(1000, 2000))[1:]
        pen.write(rng, canvas, _MIDDLE, _SIZE * rng.uniform(0.12, 0.22), _INK, text, thin=True)
    elif face == 1:
        for down in (-0.3, 0.3):
            pen.letters(rng, canvas, np.add(_MIDDLE, (0, down * _SIZE)), _SIZE * 0.11, _INK, int(rng.integers(3, 7)))
    return canvas.astype(np.float32) / 255


def lookup(stencil: Floats, u: Floats, v: Floats) -> Floats:
    """The stencil at places on the face, in half edges from its middle."""
    rows, columns = (np.clip((along + 1) * (_SIZE / 2), 0, _SIZE - 1).astype(int) for along in (u, v))
    ink: Floats = stencil[rows, columns]
    return ink
