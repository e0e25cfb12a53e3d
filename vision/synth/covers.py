"""What comes between the camera and the dice: a hand, and the cloth. Each gives linear colour and a mask."""

import numpy as np

from vision.arrays import Floats
from vision.synth import noise, pen
from vision.synth.scene import Cloth, Hand, Lens, Rng
from vision.synth.styles import shade
from vision.synth.surfaces import surface


def draw_hand(rng: Rng, hand: Hand, lens: Lens) -> tuple[Floats, Floats]:
    finger = lens.die_pixels * rng.uniform(0.8, 1.4)
    stencil = np.zeros((lens.height, lens.width), np.uint8)
    ahead, across = pen.along(hand.heading) * finger, pen.along(hand.heading + np.pi / 2) * finger
    pen.stroke(stencil, hand.palm - ahead * 30, hand.palm, finger * 3.2, (255,))
    pen.stroke(stencil, hand.palm - ahead * 0.8, hand.palm + ahead * 0.2, finger * 4.2, (255,))
    splay = rng.uniform(0.03, 0.25)
    for place in (-1.5, -0.5, 0.5, 1.5):
        knuckle = hand.palm + ahead * 1.4 + across * place * 1.05
        tip = knuckle + pen.along(hand.heading + place * splay) * finger * rng.uniform(2.2, 4.3)
        pen.stroke(stencil, knuckle, tip, finger * 0.92, (255,))
    thumb = across * rng.choice([-1, 1])
    pen.stroke(stencil, hand.palm - ahead + thumb, hand.palm + ahead + thumb * 3.6, finger * 1.1, (255,))
    mask = stencil.astype(np.float32) / 255
    roundness = noise.blur(mask, finger * 0.25) ** 1.5 * 0.85 + 0.15
    creases = 1 + noise.smooth(rng, lens.height, lens.width, finger * 0.4) * 0.05
    skin = shade(rng.uniform(10, 28), rng.uniform(0.22, 0.6), rng.uniform(0.35, 0.97))
    return (roundness * creases)[..., None] * skin, noise.blur(mask, finger * rng.uniform(0.01, 0.1))


def draw_cloth(rng: Rng, cloth: Cloth, lens: Lens) -> tuple[Floats, Floats]:
    height, width = lens.height, lens.width
    weave = (
        surface(rng, height, width, lens.die_pixels, "calm" if rng.random() < 0.7 else "any") / np.float32(255)
    ) ** 2
    folds = noise.smooth(rng, height, width, lens.die_pixels * 2, 2) * rng.uniform(0, 1)
    dx, dy = (float(part) for part in pen.along(cloth.heading))
    depth = np.arange(width, dtype=np.float32) * dx + np.arange(height, dtype=np.float32)[:, None] * dy
    depth = depth + folds * (lens.die_pixels * 0.25)
    hem = depth.min() - 1 + (np.ptp(depth) + 3) * cloth.reach
    return weave * (1 + folds * 0.15)[..., None], np.clip((hem - depth) * 0.6, 0, 1).astype(np.float32)
