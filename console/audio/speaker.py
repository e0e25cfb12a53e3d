"""Plays the sounds. With no sound device it stays silent, and looks for one again now and then."""

from contextlib import suppress

import pygame

from console.audio import tunes
from console.audio.instruments import RATE
from console.devices.retry import Retry

_VOICES = 16


class Speaker:
    def __init__(self) -> None:
        self.working = False
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._gain: float | None = None
        self._retry = Retry(self._open)

    def _open(self) -> bool:
        try:
            pygame.mixer.init(RATE, -16, 1, 512, allowedchanges=0)
            pygame.mixer.set_num_channels(_VOICES)
        except (pygame.error, NotImplementedError):
            return False
        return True

    def close(self) -> None:
        """It opens again at the next `tend`."""
        self.working, self._sounds, self._retry = False, {}, Retry(self._open)
        with suppress(NotImplementedError):
            pygame.mixer.quit()

    def tend(self, now: float, volume: int) -> None:
        self.working = self.working or self._retry.succeeds(now)
        gain = (volume / 100) ** 2  # ears hear ratios, so this makes the steps sound even
        if gain != self._gain:
            adjusted, self._gain = self._gain is not None, gain
            for sound in self._sounds.values():
                sound.set_volume(gain)
            if adjusted:  # so that whoever is setting it hears how loud it is
                self.play("lock")

    def _sound(self, name: str) -> pygame.mixer.Sound:
        if name not in self._sounds:
            self._sounds[name] = pygame.mixer.Sound(buffer=tunes.samples(name).tobytes())
            self._sounds[name].set_volume(self._gain or 0)
        return self._sounds[name]

    def prepare(self) -> None:
        """Synthesises one more sound, for when the loop has time to spare."""
        if self.working and len(self._sounds) < len(tunes.TUNES):
            with suppress(pygame.error):
                self._sound(next(name for name in tunes.TUNES if name not in self._sounds))

    def play(self, name: str) -> None:
        if self.working and self._gain and name in tunes.TUNES:
            try:
                self._sound(name).play()
            except pygame.error:
                self.close()

    def hush(self) -> None:
        if self.working:
            with suppress(pygame.error):
                pygame.mixer.fadeout(120)
