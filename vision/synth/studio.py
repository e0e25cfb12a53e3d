"""Places the camera and the lamps."""

import numpy as np

from vision.arrays import Floats
from vision.synth.scene import UP, Lamp, Lens, Rng, rotation, unit


def aim(size: tuple[int, int], die: float, distance: float, angles: tuple[float, float], shift: Floats) -> Lens:
    """A lens that looks at the origin, where a large die is `die` pixels across.

    `angles` are its tilt from straight down and its turn about the vertical. `shift` moves the optical axis
    off the middle of the picture, in focal lengths, as at the edge of a wide view.
    """
    tilt, turn = angles
    axes = (rotation(2, turn) @ rotation(0, tilt) @ np.diag([1.0, -1.0, -1.0])).T
    focal = die * distance
    return Lens(*size, focal, np.array(size) / 2 + shift * focal, -axes[2] * distance, axes)


def light(rng: Rng, lens: Lens, glare_chance: float) -> tuple[tuple[Lamp, ...], float]:
    """Lamps and ambient light that together expose a white die about right."""
    middle = lens.on_floor(lens.width / 2, lens.height / 2)
    mirror = unit((middle - lens.position) * (1, 1, -1))
    ambient, count = rng.uniform(0.08, 0.75), int(rng.integers(1, 3))
    lamps = []
    for number in range(count):
        direction = rotation(2, rng.uniform(0, 6.3)) @ rotation(0, rng.uniform(0.3, 1.1)) @ UP
        radius, ring = rng.uniform(0.04, 0.3), False
        shine = rng.uniform(0.03, 0.12) / radius**2
        if number == 0 and rng.random() < glare_chance:
            direction = unit(mirror + rng.normal(0, 0.1, 3))
            shine, ring = float(np.exp(rng.uniform(-1.8, 1.4))), rng.random() < 0.35
            radius = rng.uniform(0.025, 0.1) if ring and rng.random() < 0.6 else rng.uniform(0.08, 0.45)
        elif np.dot(direction, mirror) > np.cos(radius + 0.3):
            shine = min(shine, 0.45)
        power = (1 - ambient) / count / max(direction[2], 0.55)
        strength = (power * np.exp(np.array([-1, 0, 1]) * rng.normal(0, 0.07))).astype(np.float32)
        lamps.append(Lamp(middle + direction * rng.uniform(12, 45), strength, radius, shine, ring))
    return tuple(lamps), ambient
