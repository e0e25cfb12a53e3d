"""Each instrument makes one note, as samples from about -1 to 1. Pitches are MIDI numbers: 60 is middle C."""

import numpy as np

from console.audio.samples import RATE, Wave, eased


def time_of(seconds: float) -> Wave:
    return np.arange(int(seconds * RATE), dtype=np.float32) / np.float32(RATE)


def hertz_of(pitch: float) -> float:
    return float(440 * 2 ** ((pitch - 69) / 12))


def _struck(pitch: float, seconds: float, partials: tuple[tuple[float, float], ...]) -> Wave:
    """Each partial is a ratio and a strength. The higher die away sooner."""
    time, hertz = time_of(seconds), hertz_of(pitch)
    tones = [
        strength * np.sin(2 * np.pi * hertz * ratio * time) * np.exp(-time * 5 * ratio**0.7 / seconds)
        for ratio, strength in partials
        if hertz * ratio < RATE / 2
    ]
    return eased(np.sum(tones, 0))


def marimba(pitch: float, seconds: float = 0.35) -> Wave:
    return _struck(pitch, seconds, ((1, 1), (4, 0.3), (9.9, 0.06)))


def bell(pitch: float, seconds: float = 0.9) -> Wave:
    return _struck(pitch, seconds, ((1, 0.8), (2, 0.3), (3, 0.12), (4.2, 0.08)))


def block(pitch: float) -> Wave:
    return _struck(pitch, 0.06, ((1, 0.8), (1.58, 0.4), (2.4, 0.25)))


def _sung(hertz: Wave, harmonics: int, brightness: Wave | float) -> Wave:
    phase = (2 * np.pi * np.cumsum(hertz, dtype=np.float64) / RATE).astype(np.float32)
    return np.asarray(sum(np.sin(n * phase) * brightness ** (n - 1) / n for n in range(1, harmonics + 1)), np.float32)


def brass(pitch: float, seconds: float, bend: float = 0) -> Wave:
    """`bend` is in semitones, by the end of the note."""
    time = time_of(seconds)
    vibrato = 0.12 * np.sin(2 * np.pi * 5.5 * time) * np.minimum(time * 2, 1)
    hertz = hertz_of(pitch) * 2 ** ((vibrato + bend * (time / seconds) ** 2) / 12)
    brightness = 0.85 * np.minimum(0.4 + time * 14, 1) * np.exp(-time * 0.35)
    return eased(0.5 * _sung(hertz, 7, brightness), 0.02, min(seconds / 3, 0.3))


def whistle(start: float, end: float, seconds: float, wobble: float = 0) -> Wave:
    time = time_of(seconds)
    pitch = (end - start) * time / seconds + wobble * np.sin(2 * np.pi * 14 * time) * (1 - time / seconds)
    return eased(0.5 * _sung(hertz_of(start) * 2 ** (pitch / 12), 3, 0.3), 0.015, seconds / 3)


def drum(pitch: float, seconds: float = 0.4) -> Wave:
    """With overtones, since a TV's speakers cannot play the note itself."""
    time = time_of(seconds)
    return eased(_sung(hertz_of(pitch) * (1 + 1.6 * np.exp(-time * 40)), 4, 0.6) * np.exp(-time * 6 / seconds))


def _noise(seconds: float, centre: float, octaves: float) -> Wave:
    count = int(seconds * RATE)
    padded = 1 << count.bit_length()  # a length at which the transform is quick
    away = np.log2(np.maximum(np.fft.rfftfreq(padded, 1 / RATE), 1) / centre) / octaves
    spectrum = np.fft.rfft(np.random.default_rng(count).standard_normal(padded)) * np.exp(-(away**2))
    noise = np.fft.irfft(spectrum)[:count]
    return np.asarray(noise / np.abs(noise).max(), np.float32)


def rattle(seconds: float, centre: float) -> Wave:
    """A snare, a clap or a cymbal, by its length and its pitch in hertz."""
    return eased(_noise(seconds, centre, 1.3) * np.exp(-time_of(seconds) * 5 / seconds), 0.001, 0.01)


def whoosh(seconds: float, centre: float) -> Wave:
    return eased(_noise(seconds, centre, 1.1) * np.sin(np.pi * time_of(seconds) / seconds) ** 2)
