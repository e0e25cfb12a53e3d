"""Synthesises and plays the cues. With no sound device it stays silent."""

import numpy as np
import pygame

from vision.arrays import Floats

_RATE = 44_100
# Each note: when it starts, its pitch in hertz, and how long it rings.
TUNES: dict[str, tuple[tuple[float, float, float], ...]] = {
    "tick": ((0, 660, 0.18),),
    "cover": ((0, 1320, 0.14), (0.12, 990, 0.14), (0.24, 1320, 0.5)),
    "lock": ((0, 520, 0.06), (0.05, 780, 0.1)),
    "reveal": ((0, 392, 0.2), (0.09, 587, 0.45)),
    "slam": ((0, 98, 0.45), (0, 147, 0.3), (0, 208, 0.12)),
    "fault": ((0, 311, 0.25), (0.2, 233, 0.55)),
    "win": ((0, 523, 0.2), (0.1, 659, 0.2), (0.2, 784, 0.55)),
    "fanfare": (
        (0, 392, 0.2),
        (0.16, 523, 0.2),
        (0.32, 659, 0.2),
        (0.48, 784, 1.1),
        (0.48, 523, 1.1),
        (0.48, 1047, 1.1),
    ),
}


def samples(sound: str) -> Floats:
    notes = TUNES[sound]
    wave = np.zeros(int(max(start + length for start, _, length in notes) * _RATE) + 2)
    for start, pitch, length in notes:
        time = np.arange(int(length * _RATE)) / _RATE
        tone = sum(np.sin(2 * np.pi * pitch * harmonic * time) / harmonic**2 for harmonic in (1, 2, 3))
        wave[int(start * _RATE) :][: len(time)] += tone * np.minimum(time * 300, 1) * (1 - time / length) ** 2
    scaled: Floats = (wave / np.abs(wave).max() * 26_000).astype(np.int16)
    return scaled


class Speaker:
    def __init__(self, volume: int) -> None:
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        try:
            pygame.mixer.init(_RATE, -16, 1, 512, allowedchanges=0)
        except (pygame.error, NotImplementedError):
            return
        for name in TUNES:
            self._sounds[name] = pygame.mixer.Sound(buffer=samples(name).tobytes())
            self._sounds[name].set_volume(volume / 100)

    def play(self, sound: str) -> None:
        if sound in self._sounds:
            self._sounds[sound].play()
