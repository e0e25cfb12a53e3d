"""The second opinion: counts the pips of a top face by geometry, with no network.

The face is flattened into a square. At each place where a pip can be, a disc's colour is compared with the bare
face around it. The layout that wins has all its pips standing out in one colour, and none of its blanks.
"""

from functools import cache
from itertools import product

import numpy as np

from vision.arrays import Floats
from vision.judge import Judged
from vision.pyramid import Pyramid
from vision.tensors import Judge

_PATCH = 28
_SPREADS = (0.17, 0.195, 0.22, 0.245, 0.27, 0.3)  # from the centre to a row of pips, in die edges
_SIX_NARROWING = 0.8
_NUDGES = ((0, 0), (0.03, 0), (-0.03, 0), (0, 0.03), (0, -0.03))
# Twists and shifts that make up for a face whose pose the judge got a little wrong.
_OTHER_POSES = ((0.25, (0, 0)), (-0.25, (0, 0)), *((0, (x, y)) for x in (-0.05, 0.05) for y in (-0.05, 0.05)))
_MOST_REFITTED = 4  # dice; with more in dispute, the pose is not the trouble
_CORE, _LARGE_ONE = 0.07, 0.17  # radii
_LAYOUTS = (
    (1, "....o...."),
    *((2, layout) for layout in ("o.......o", "..o...o..", ".o.....o.", "...o.o...")),
    *((3, layout) for layout in ("o...o...o", "..o.o.o..")),
    (4, "o.o...o.o"),
    (5, "o.o.o.o.o"),
    *((6, layout) for layout in ("o.oo.oo.o", "ooo...ooo")),
)
_CORNERS = [0, 2, 6, 8]
_USUAL_GRIDS = slice(3 * len(_NUDGES), 6 * len(_NUDGES), len(_NUDGES))  # spreads of 0.22 to 0.27, not nudged
_FACES = np.array([face for face, _ in _LAYOUTS])
_IS_PIP = np.array([[mark == "o" for mark in layout] for _, layout in _LAYOUTS])


def _site_filters(across: float, down: float, nudge: tuple[float, float], centre_radius: float | None) -> Floats:
    """Nine weightings of the patch, each giving a disc's mean colour less that of the bare face near it."""
    y, x = ((np.mgrid[:_PATCH, :_PATCH] + 0.5) / _PATCH - 0.5).reshape(2, -1) - np.array(nudge)[::-1, None]
    sites = np.array([(u * across, v * down) for v in (-1, 0, 1) for u in (-1, 0, 1)])
    distance = np.hypot(x - sites[:, :1], y - sites[:, 1:])
    radius = np.full((9, 1), max(across, down) * 0.36)
    radius[4] = centre_radius or radius[4]
    # The disc is the core that even a small pip fills; the bare face starts where even a large one ends.
    discs = np.clip(
        (np.where(radius == centre_radius, radius, np.minimum(radius, _CORE)) - distance) * _PATCH + 0.5, 0, 1
    )
    on_flat = (np.hypot(x, y) < max(across, down) * 1.41 + 0.04) & (np.maximum(abs(x), abs(y)) < 0.4)
    bare = (distance > radius * 1.3).all(0) & on_flat
    around = bare * np.exp(-((distance / 0.13) ** 2))
    filters: Floats = discs / discs.sum(1, keepdims=True) - around / around.sum(1, keepdims=True)
    return filters


@cache
def _filters() -> Floats:
    grids: list[tuple[float, float, float | None]] = [(_SPREADS[-1], _SPREADS[-1], _LARGE_ONE)]
    for spread in _SPREADS:
        grids += [(spread, spread, None)]
    for spread in _SPREADS[2:]:
        grids += [(spread * _SIX_NARROWING, spread, None), (spread, spread * _SIX_NARROWING, None)]
    banks = [_site_filters(across, down, nudge, one) for (across, down, one), nudge in product(grids, _NUDGES)]
    return np.concatenate(banks).astype(np.float32)


def flatten(pyramid: Pyramid, judged: Judged, twist: float = 0.0, shift: tuple[float, float] = (0, 0)) -> Floats:
    """Each top face as an upright square, but for a `twist` in radians and a `shift` in die edges."""
    patches = np.empty((len(judged), _PATCH, _PATCH, 3), np.uint8)
    for patch, box, answer in zip(patches, judged.boxes, judged.answers, strict=True):
        p, q = np.clip(answer[Judge.SQUASH], -0.4, 0.4)
        angle = np.arctan2(*answer[Judge.TURN][::-1]) / 4 + twist
        turn = np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])
        squash = np.array([[1 + p, q], [q, 1 - p]]) / (1 + np.hypot(p, q))
        patch[:] = pyramid.crop(box[:2] + turn @ shift * box[2], squash @ turn * (box[2] / _PATCH), _PATCH)
    return patches


def fits(patches: Floats) -> Floats:
    """For each flattened face, how well 1 to 6 pips fit: the weakest pip less the strongest blank, in levels."""
    count = len(patches)
    colours = patches.reshape(count, -1, 3).transpose(1, 0, 2).reshape(_PATCH**2, -1).astype(np.float32)
    contrast = (_filters() @ colours).reshape(-1, 9, count, 3).transpose(1, 3, 0, 2).copy()  # site, channel, grid, die
    best = np.full((count, 6), -np.inf)
    for face, is_pip in zip(_FACES, _IS_PIP, strict=True):
        ink = contrast[is_pip].sum(0)
        along_ink = (contrast * ink).sum(1) / (np.sqrt((ink * ink).sum(0)) + 1e-6)
        blank = along_ink[~is_pip].max(0)
        if face == 1:  # one pip does not fix the grid, so the corners must be blank on all the usual grids
            blank = np.maximum(blank, along_ink[_CORNERS, _USUAL_GRIDS].max((0, 1)))
        fit = along_ink[is_pip].min(0) - np.maximum(blank, 0)
        best[:, face - 1] = np.maximum(best[:, face - 1], fit.max(0))
    return best


def second_opinion(pyramid: Pyramid, judged: Judged, patches: Floats) -> Floats:
    """The `fits` of each die. Where they dispute the network, every face gets the benefit of some other poses."""
    best = fits(patches)
    for row in np.flatnonzero(best.argmax(1) + 1 != judged.faces)[:_MOST_REFITTED]:
        others = np.concatenate([flatten(pyramid, judged.take([row]), *pose) for pose in _OTHER_POSES])
        best[row] = np.maximum(best[row], fits(others).max(0))
    return best
