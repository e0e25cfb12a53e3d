"""Generated scenes with their labels, packed small enough to keep tens of thousands in memory."""

import math
from dataclasses import dataclass

import cv2
import numpy as np

from vision.arrays import Floats, Pixels
from vision.reading import COLOURS
from vision.synth.render import Truth, render
from vision.synth.sensor import jpeg
from vision.synth.wild import wild_scene

SIZE = 320
_UPRIGHT_BEYOND = np.cos(0.58)  # past this tilt, only knowing which way is up tells a top from a side

# A face of 0 is an emblem or a numeral, and a colour of -1 has no agreed name.
LABEL = np.dtype(
    [
        *[(name, "f4") for name in ("side", "hidden", "glare", "stacked", "leaning")],
        *[("face", "i4"), ("colour", "i4"), ("centre", "f4", 2), ("rise", "f4", 2), ("edges", "f4", (2, 2))],
    ]
)


@dataclass(frozen=True, eq=False)
class Sample:
    jpeg: bytes
    dice: Floats  # of LABEL
    clutter: Floats
    hand: Pixels | None
    cast: Floats
    upright: bool
    die_pixels: float
    decoys: Floats | None = None  # x, y and side of places that fooled the finder

    def pixels(self) -> Pixels:
        decoded = cv2.imdecode(np.frombuffer(self.jpeg, np.uint8), cv2.IMREAD_COLOR)
        assert decoded is not None
        return decoded


def longest_edge(edges: Floats) -> float:
    """The length of a top face's edge where it is not foreshortened: the matrix's larger singular value."""
    (a, b), (c, d) = edges.tolist()
    return (math.hypot(a + d, c - b) + math.hypot(a - d, c + b)) / 2


def is_on_a_die(dice: Floats, place: Floats, side: float) -> bool:
    near = np.linalg.norm(dice["centre"] - place, axis=1) < dice["side"] * 0.42
    return bool((near & (np.abs(np.log(dice["side"] / side)) < 0.55) & (dice["hidden"] < 0.9)).any())


def _label(truth: Truth) -> tuple[object, ...]:
    die = truth.die
    colour = COLOURS.index(die.paint.name) if die.paint.name else -1
    state = (truth.side, truth.hidden, truth.glare, die.stacked, die.leaning)
    return (*state, 0 if truth.face in die.paint.symbols else truth.face, colour, truth.centre, truth.rise, truth.edges)


def make_sample(seed: tuple[int, int]) -> Sample:
    rng = np.random.default_rng(seed)
    scene = wild_scene(rng, SIZE)
    photo = render(scene)
    return Sample(
        jpeg=jpeg(rng, photo.pixels, scene.harshness),
        dice=np.array([_label(truth) for truth in photo.dice], LABEL),
        clutter=photo.clutter,
        hand=None if photo.hand is None else (cv2.resize(photo.hand, (80, 80)) * 255).astype(np.uint8),
        cast=np.log(photo.cast[::2]),
        upright=bool(-scene.lens.axes[2, 2] < _UPRIGHT_BEYOND),
        die_pixels=scene.lens.die_pixels,
    )
