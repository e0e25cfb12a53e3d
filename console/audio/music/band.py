"""The instruments that a score can name. Each takes a pitch and a length, and rings on a little after it."""

from collections.abc import Callable

import numpy as np

from console.audio import instruments
from console.audio.instruments import hertz_of, time_of
from console.audio.samples import Wave, eased


def _sine(hertz: float, time: Wave) -> Wave:
    return np.asarray(np.sin(np.float32(2 * np.pi * hertz) * time))


def _plucked(pitch: float, seconds: float, decay: float, strengths: tuple[float, ...]) -> Wave:
    time, hertz = time_of(seconds), hertz_of(pitch)
    tones = [each * _sine(hertz * n, time) * np.exp(-time * decay * n**0.8) for n, each in enumerate(strengths, 1)]
    return eased(np.sum(tones, 0), 0.004, 0.05)


def bass(pitch: float, seconds: float) -> Wave:
    """Rich in overtones, from which the ear finds a note that is too low for a TV's speakers."""
    return _plucked(pitch, seconds + 0.03, 1.8, (0.5, 0.55, 0.38, 0.22, 0.12, 0.05))


def pizzicato(pitch: float, _seconds: float) -> Wave:
    return _plucked(pitch, 0.35, 9, (0.8, 0.4, 0.25, 0.12, 0.07))


def piano(pitch: float, seconds: float) -> Wave:
    """An electric one: a tone that bends itself, less as it dies away."""
    time, hertz = time_of(seconds + 0.1), hertz_of(pitch)
    bend = (0.7 + 1.5 * np.exp(-time * 5)) * _sine(hertz, time)
    return eased(np.sin(np.float32(2 * np.pi * hertz) * time + bend) * np.exp(-time * 1.3), 0.005, 0.12)


def vibes(pitch: float, seconds: float) -> Wave:
    time, hertz = time_of(seconds + 0.35), hertz_of(pitch)
    tone = _sine(hertz, time) * np.exp(-time * 1.4) + 0.22 * _sine(4 * hertz, time) * np.exp(-time * 7)
    return eased(tone * (0.85 + 0.15 * _sine(5, time)), 0.003, 0.35)


def strings(pitch: float, seconds: float) -> Wave:
    """Three players, not quite in tune with each other."""
    time, hertz = time_of(seconds + 0.35), hertz_of(pitch)
    tone = np.zeros_like(time)
    for detune, share in ((1, 0.4), (0.9965, 0.2), (1.004, 0.2)):
        for n in range(1, 10):
            tone += share * 0.88**n / n * _sine(hertz * detune * n, time + np.float32(detune * n))
    return eased(tone, min(0.3, seconds / 2), 0.45)


BAND: dict[str, Callable[[float, float], Wave]] = {
    "bass": bass,
    "pizzicato": pizzicato,
    "piano": piano,
    "vibes": vibes,
    "strings": strings,
    "marimba": lambda pitch, seconds: instruments.marimba(pitch, min(max(seconds, 0.45), 0.9)),
    "bell": lambda pitch, _: instruments.bell(pitch, 1.4),
    "brass": lambda pitch, seconds: instruments.brass(pitch, seconds * 0.94),
    "block": lambda pitch, _: instruments.block(pitch),
    "drum": lambda pitch, _: instruments.drum(pitch, 0.3),
    "snare": lambda *_: instruments.rattle(0.16, 2200),
    "brush": lambda *_: instruments.whoosh(0.16, 4200),
    "hat": lambda *_: instruments.rattle(0.05, 9000),
    "cymbal": lambda _, seconds: instruments.rattle(min(seconds * 2, 1.6), 8000),
}
