"""Plays a score into one loop. What rings past its end is added to its start, so it has no seam."""

from functools import cache
from random import Random

import numpy as np

from console.audio.music.band import BAND
from console.audio.music.score import BEATS, Score, notes
from console.audio.samples import RATE, Wave

_HALL_SECONDS = 1.3
_STRETCH = 1 << 18  # the hall is worked out in stretches of this length


def _add(loop: Wave, start: int, sound: Wave) -> None:
    fits = min(len(sound), len(loop) - start)
    loop[start : start + fits] += sound[:fits]
    if fits < len(sound):
        _add(loop, 0, sound[fits:])


def _echo(dry: Wave) -> Wave:
    """A hall's answer to a clap is noise that dies away. This one has no boom and no hiss."""
    time = np.arange(int(_HALL_SECONDS * RATE)) / RATE
    clap = np.random.default_rng(1).standard_normal(len(time)) * np.exp(-time * 7 / _HALL_SECONDS) * (time > 0.02)
    hertz = np.fft.rfftfreq(_STRETCH, 1 / RATE)
    hall = np.fft.rfft(clap / np.linalg.norm(clap), _STRETCH) * hertz / (hertz + 200) / (1 + (hertz / 4000) ** 2)
    wet, step = np.zeros_like(dry), _STRETCH - len(time) - RATE // 10
    for start in range(0, len(dry), step):
        _add(wet, start, np.fft.irfft(np.fft.rfft(dry[start : start + step], _STRETCH) * hall))
    return wet


def perform(score: Score) -> Wave:
    beat = 60 / score.tempo
    dry = np.zeros(round(score.bars * BEATS * beat * RATE), np.float32)
    to_hall, touch = np.zeros_like(dry), Random(1)
    for part in score.part:
        instrument = cache(BAND[part.instrument])
        for note in notes(score, part):
            strength = part.level * note.strength * touch.uniform(0.88, 1) / len(note.pitches) ** 0.5
            for pitch in note.pitches:
                sound = instrument(pitch, round(note.beats * beat, 3)) * np.float32(strength)
                _add(dry, round(note.beat * beat * RATE), sound)
                _add(to_hall, round(note.beat * beat * RATE), sound * np.float32(part.hall))
    return dry + _echo(to_hall)
