"""Dice with eight to twenty sides, as role players use. They only ever show numerals."""

from functools import cache
from itertools import product

import numpy as np

from vision.arrays import Floats
from vision.synth import symbols
from vision.synth.scene import UP, Die, unit

SIDES = (8, 10, 12, 20)
REACH = 1.6  # in half edges of a cube of the same height
_GOLDEN = (1 + 5**0.5) / 2


def _cycled(short: float, long: float) -> list[Floats]:
    return [np.roll((0, a * short, b * long), shift) for a, b, shift in product((-1, 1), (-1, 1), range(3))]


def _frame(normal: Floats) -> Floats:
    across = unit(np.cross(normal, (0.36, 0.8, 0.48)))
    return np.array([across, np.cross(normal, across), normal])


@cache
def frames(sides: int) -> Floats:
    """For each face, two directions along it and its normal. The first face is on top."""
    corners = [np.array(corner, float) for corner in product((-1, 1), repeat=3)]
    kites = [np.array([np.cos(n * np.pi / 5), np.sin(n * np.pi / 5), 0.8 * (-1) ** n]) for n in range(10)]
    normals = {8: corners, 10: kites, 12: _cycled(1, _GOLDEN), 20: corners + _cycled(1 / _GOLDEN, _GOLDEN)}[sides]
    upright = _frame(unit(normals[0]))
    assert np.allclose(upright @ unit(normals[0]), UP)
    return np.array([_frame(upright @ unit(normal)) for normal in normals], np.float32)


def intersect(eye: Floats, rays: Floats, sides: int) -> tuple[Floats, Floats]:
    """The rays that hit, and how far each goes."""
    normals = frames(sides)[:, 2]
    towards = normals @ rays
    distances = (1 - normals @ eye) / np.where(np.abs(towards) < 1e-6, np.float32(1e-6), towards)
    enter, leave = np.where(towards < 0, distances, -np.inf).max(0), np.where(towards > 0, distances, np.inf).min(0)
    index = np.flatnonzero(enter < leave)
    return index, enter[index].astype(np.float32)


def surface(die: Die, points: Floats, body: Floats) -> tuple[Floats, Floats]:
    """Colour and normal at points on the die."""
    faces = frames(die.mould.sides)
    heights = faces[:, 2] @ points
    nearest = heights.argmax(0)
    for number in np.unique(nearest).tolist():
        mine = np.flatnonzero(nearest == number)
        u, v = faces[number, :2] @ points[:, mine]
        ink = symbols.lookup(die.paint.stencils[number % 6 + 1], u, v)
        body[:, mine] += (die.paint.pips[0][:, None] - body[:, mine]) * ink
    rounded: Floats = faces[:, 2].T @ np.exp((heights - heights.max(0)) * np.float32(6 / die.mould.bevel))
    return body, rounded / np.linalg.norm(rounded, axis=0)
