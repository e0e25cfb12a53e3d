"""A soundtrack for tests and benchmarks, with a voice that hums and keeps a note of all that it is asked."""

import numpy as np

from console.app.sound import all_narrators
from console.audio import levels
from console.audio.cache import SoundCache
from console.audio.mixer import EFFECTS, MUSIC, VOICE
from console.audio.music.library import MusicLibrary
from console.audio.recorder import Recorder
from console.audio.samples import FULL_SCALE, RATE, to_samples
from console.audio.soundtrack import Soundtrack, Sources
from console.audio.threads import Threads
from console.table.events import EventFeed


def hum(seconds, level, hertz=225):
    period = np.sin(2 * np.pi * np.arange(RATE // hertz) / (RATE // hertz))
    return np.tile(to_samples(period * level * 2**0.5), round(seconds * hertz))


class HummingEngine:
    fetched = None

    def __init__(self, clock=lambda: 0, sound=lambda text: hum(0.1 + 0.06 * len(text), levels.VOICE_RMS)):
        self.asked, self._clock, self._sound = [], clock, sound

    def open(self):
        return "hum"

    def make(self, request):
        self.asked.append((self._clock(), request))
        return self._sound(request)

    def close(self):
        pass


class MemoryCache(SoundCache):
    def __init__(self):
        self.on_disk, self.sounds = True, {}

    def __contains__(self, key):
        return key in self.sounds

    def open(self):
        pass

    def write(self, key, samples):
        self.sounds[key] = samples

    def read(self, key, start=0, count=None):
        return self.sounds[key][start:][:count], len(self.sounds[key])


class Stems:
    """Keeps what a Recorder hears, with the voice, the music and the effects apart."""

    def __init__(self):
        self._blocks, self.overlap = [], 0  # samples in which both of the voice's channels sounded

    def take(self, block):
        self._blocks.append(np.array([block[list(bus)].sum(0) for bus in (VOICE, MUSIC, EFFECTS)]) / FULL_SCALE)
        self.overlap += int(np.count_nonzero(block[VOICE[0]] * block[VOICE[1]]))

    def apart(self):
        return np.concatenate(self._blocks, axis=1)


class Ears:
    """Listens to a Night. `said` has each line that fell due."""

    def __init__(self, night, engine=None, *, threads=None, cache=None, ahead=False, output=None, music=None):
        self.night, self.engine, self.said = night, engine or HummingEngine(night.clock), []
        self.cache, self._feed = cache or MemoryCache(), EventFeed()
        band = HummingEngine(sound=lambda _: hum(3, levels.MUSIC_RMS, 100))
        library = music or MusicLibrary(self.cache, None, lambda: band)
        sources = Sources(
            lambda _: self.engine, self.cache, library, threads or Threads.none(), ahead, self.said.append
        )
        self.soundtrack = Soundtrack(
            output or Recorder(lambda _: None),
            all_narrators(night.console.games),
            lambda: night.console.context.settings.sound,
            sources,
        )

    def hear(self, show):
        self.soundtrack.hear(show, self._feed.follow(show), self.night.clock())

    @property
    def moments(self):
        return [each.line.moment.partition(".")[2] for each in self.said if each.starts]

    @property
    def transcript(self):
        """Every phrase with its time, and every request to the engine with its time."""
        spoken = [pair for each in self.said for pair in zip(each.starts, each.phrases, strict=False)]
        return [(at, phrase.text) for at, phrase in spoken], self.engine.asked
