"""Plays the sound that goes with each public event."""

from collections.abc import Sequence

from console.audio.speaker import Speaker
from console.table.show import Event, Show


class SoundEffects:
    def __init__(self, speaker: Speaker) -> None:
        self.speaker = speaker
        self.silent = False  # sound is wanted, and there is no device for it
        self._in_menu = False

    def hear(self, show: Show, events: Sequence[Event], now: float) -> None:
        self.speaker.tend(now, show.volume)
        if show.has_menu and not self._in_menu:
            self.speaker.hush()
        self.silent, self._in_menu = not self.speaker.working and show.volume > 0, show.has_menu
        for event in events:
            self.speaker.play(event.sound)
