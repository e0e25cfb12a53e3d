"""What comes out of the speaker."""

import time

import numpy as np
import pygame
import pytest

from console.audio import levels, tunes
from console.audio.levels import Gains
from console.audio.mixer import Mixer
from console.audio.recorder import Recorder
from console.audio.samples import FULL_SCALE, RATE, rms
from console.audio.speaker import Speaker
from tests.sound import HeardNight, Stems, hum


def recorded(toml=""):
    stems = Stems()
    night = HeardNight(output=Recorder(stems.take), toml=toml)
    night.seat("Ana", "Ben", "Cy", "Di")
    night.play_until_large_reveal()
    night.wait(0.8, 1 / 32)
    night.press("Di", "large")
    night.wait(6, 1 / 32)
    return night, stems


def test_speech_never_overlaps_and_stands_well_over_the_music():
    night, stems = recorded("[tv]\nvolume = 100")
    voice, music, _ = stems.apart()
    assert any(each.cut and each.starts for each in night.said)
    assert stems.overlap == 0
    assert rms(voice[voice != 0]) > 8 * rms(music[voice != 0]) > 0


@pytest.mark.parametrize("silenced", range(3))
def test_each_has_its_own_volume(silenced):
    key = ("voice", "music", "effects")[silenced]
    assert [not stem.any() for stem in recorded(f"[sound]\n{key}_volume = 0")[1].apart()] == [
        number == silenced for number in range(3)
    ]


def test_mute_silences_everything():
    assert not recorded("[tv]\nmute = true")[1].apart().any()


def test_every_effect_at_once_over_the_loudest_speech_leaves_room_for_the_music():
    stems = Stems()
    recorder = Recorder(stems.take)
    mixer = Mixer(recorder)
    mixer.gains = Gains(1, 1, 1)
    for frame in range(90):
        recorder.tend(frame / 30)
        if frame == 5:
            mixer.say(hum(1, levels.VOICE_PEAK / 2**0.5))
        effects = [tunes.samples(name) for name in ("slam", "cover", "win", "answer")] if frame < 20 else []
        mixer.mix(frame / 30, effects, speaking=5 <= frame < 35)
    assert 0.5 < np.abs(stems.apart().sum(0)).max() < 1 - levels.MUSIC_PEAK * levels.MUSIC_UNDER_VOICE


def test_the_music_goes_round_with_no_gap():
    stems = Stems()
    HeardNight(output=Recorder(stems.take)).wait(8, 0.25)
    music = stems.apart()[1][RATE:]
    assert music.max() > 0
    assert np.array_equal(music[441:], music[:-441])  # the tests' music is one steady tone


def test_the_sound_card_gets_what_its_twin_records(tmp_path, monkeypatch):
    """SDL's disk driver writes what it would have played."""
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(file := tmp_path / "heard.raw"))
    ramp, speaker, stems = np.arange(4, 20_004, 2, dtype=np.int16), Speaker(), Stems()
    for output in (speaker, recorder := Recorder(stems.take)):
        output.tend(0)
        output.set_gain(2, 0.5)
        output.play(2, ramp[:7001])
        output.queue(2, ramp[7001:])
    recorder.tend(len(ramp) / RATE)
    for _ in range(1000):
        time.sleep(0.01)
        if not pygame.mixer.get_busy():
            break
    speaker.close()
    heard = np.trim_zeros(np.fromfile(file, np.int16))
    assert heard == pytest.approx(stems.apart()[1] * FULL_SCALE, abs=1)
