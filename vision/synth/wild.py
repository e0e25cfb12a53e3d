"""Training scenes, wider than life: any dice, on anything, from any angle, in any light."""

from dataclasses import replace

import numpy as np

from vision.synth import layout, studio
from vision.synth.novelties import any_style
from vision.synth.rolls import drop
from vision.synth.scene import UP, Cloth, Die, Hand, Lens, Rng, Scene, Tray


def _lens(rng: Rng, size: int, walled: bool) -> Lens:
    die = float(np.exp(rng.uniform(np.log(20), np.log(70))))
    tilt = rng.uniform(0.35, 0.95) if rng.random() < (0.2 if walled else 0.42) else abs(rng.normal(0, 0.2))
    shift = rng.uniform(-0.4, 0.4, 2) * (rng.random() < 0.6 and tilt < 0.35)
    distance = max(rng.uniform(6, 30), size / die * (1 + tilt))
    return studio.aim((size, size), die, distance, (min(tilt, 0.95), rng.uniform(0, 6.3)), shift)


def _dice(rng: Rng, count: int) -> list[Die]:
    styles = [any_style(rng)] * count if rng.random() < 0.12 else [any_style(rng) for _ in range(count)]
    sides = [1.0] if rng.random() < 0.35 else [1.0, rng.uniform(0.55, 0.8)]
    return [Die(mould, paint, float(rng.choice(sides)), (), UP, np.eye(3)) for mould, paint in styles]


def wild_scene(rng: Rng, size: int) -> Scene:
    wall = rng.uniform(0.8, 2.8) if rng.random() < 0.3 else 0.0
    lens = _lens(rng, size, bool(wall))
    x, y, _ = lens.on_floor(size / 2, size / 2)
    left, near, right, far = size / lens.die_pixels * rng.uniform(0.3 if wall else 0.42, 0.52, 4)
    tray = Tray(x - left, y - near, x + right, y + far, wall)
    count = int(min((left + right) * (near + far) * 0.4, 20) * rng.uniform(0.4, 1)) * (rng.random() > 0.12)
    dice = drop(rng, _dice(rng, count), tray, rng.choice([0.1, 0.5, 0.9]))
    if len(dice) > 3 and rng.random() < 0.3:
        dice[0] = layout.stack(rng, dice[0], dice[1])
    if len(dice) > 3 and rng.random() < 0.35:
        dice[2] = layout.lean(rng, dice[2], tray, dice[:2] + dice[3:])
    dice = [replace(die, glint=rng.random() < 0.09) for die in dice]
    lamps, ambient = studio.light(rng, lens, glare_chance=0.33)
    clutter = int(rng.integers(1, 10)) if rng.random() < 0.5 or not dice else 0
    scene = Scene(int(rng.integers(2**31)), lens, tray, tuple(dice), lamps, ambient, rng.uniform(0.2, 1), clutter)
    if rng.random() < (0.16 if dice else 0.5):
        scene = replace(scene, tabletop=min(rng.uniform(0.3, 1.6), 1))
    elif rng.random() < 0.15 or not dice:
        scene = replace(scene, patterns=int(rng.integers(1, 3 if dice else 5)))
    if rng.random() < 0.1:
        scene = replace(scene, hand=Hand(rng.uniform(0, size, 2), rng.uniform(0, 6.3)))
    if rng.random() < 0.07:
        scene = replace(scene, cloth=Cloth(rng.uniform(0, 6.3), rng.uniform(0.15, 0.6)))
    return scene
