"""Moments of a roll as a camera sees them: dice in flight, a die still spinning, a hand, the cloth."""

from dataclasses import replace

import cv2
import numpy as np

from vision.arrays import Pixels
from vision.synth import noise
from vision.synth.scene import UP, Cloth, Hand, Rng, Scene, rotation


def bare(scene: Scene) -> Scene:
    return replace(scene, dice=())


def in_flight(rng: Rng, scene: Scene, height: float) -> Scene:
    """The dice on their way to where they lie in `scene`. `height` runs from 1, just thrown, to 0."""
    dice = [
        replace(
            die,
            centre=die.centre * (1 - 0.7 * height) + UP * height * rng.uniform(0.6, 3),
            turn=rotation(0, rng.normal(0, 2) * height) @ rotation(2, rng.normal(0, 3) * height) @ die.turn,
        )
        for die in scene.dice
    ]
    return replace(scene, dice=tuple(dice))


def spinning(rng: Rng, scene: Scene, number: int) -> Scene:
    """One die still up on its corner."""
    dice = list(scene.dice)
    die = dice[number]
    on_corner = rotation(2, rng.uniform(0, 6.3)) @ rotation(0, 0.955) @ rotation(2, np.pi / 4)
    dice[number] = replace(die, turn=on_corner, centre=die.centre + UP * die.side * 0.37, spin=1.0)
    return replace(scene, dice=tuple(dice))


def hand_passing(scene: Scene, progress: float) -> Scene:
    return replace(scene, hand=Hand(np.array([scene.lens.width * progress, scene.lens.height * 0.7]), -1.4))


def cloth_falling(scene: Scene, reach: float) -> Scene:
    return replace(scene, cloth=Cloth(0.3, reach))


def next_frame(rng: Rng, pixels: Pixels) -> Pixels:
    """The same view a moment later: fresh sensor noise, and a little flicker."""
    height, width = pixels.shape[:2]
    grain = noise.white(rng, height, width * 3).reshape(pixels.shape)
    return cv2.addWeighted(pixels, rng.uniform(0.98, 1.02), grain, 1.5, 0, dtype=cv2.CV_8U)


def shaken(rng: Rng, pixels: Pixels, strength: float = 1.0) -> Pixels:
    """As from a camera in somebody's hand: shifted, turned and zoomed a little, and otherwise in each frame."""
    height, width = pixels.shape[:2]
    degrees, zoom, across, down = rng.uniform(-strength, strength, 4)
    move = cv2.getRotationMatrix2D((width / 2, height / 2), degrees, 1 + zoom / 100)
    move[:, 2] += np.array([across, down]) * width / 100
    return cv2.warpAffine(pixels, move, (width, height), borderMode=cv2.BORDER_REPLICATE)
