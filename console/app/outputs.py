"""Presents the console's Show: the TV first, then sound, lamps and phones. None of them can stop the game."""

import time
from dataclasses import replace

from console.app.console import Console
from console.app.screens import all_screens
from console.audio.effects import SoundEffects
from console.audio.speaker import Speaker
from console.clock import Clock
from console.devices.lamp_listener import LampListener
from console.phones.server import PhoneServer
from console.table.events import EventFeed, Listener
from console.table.show import Event, Show
from console.text.words import say, speaking
from console.tv.display import Display
from console.tv.output import Tv


class Outputs:
    def __init__(
        self,
        console: Console,
        display: Display | None,
        speaker: Speaker | None,
        server: PhoneServer | None,
        clock: Clock = time.monotonic,
    ) -> None:
        self._console, self._server, self._clock = console, server, clock
        self._feed = EventFeed()
        self.tv = Tv(all_screens(console.games), display) if display or speaker else None
        self._sound = SoundEffects(speaker) if speaker else None
        self._listeners: list[Listener] = [*filter(None, [self._sound]), LampListener(console.context.devices)]
        self._said_silent = False

    @property
    def moving(self) -> bool:
        """Whether the next frame will differ from this one."""
        return self.tv is not None and self.tv.moving

    def _draw(self, tv: Tv, show: Show, now: float) -> list[Event]:
        console = self._console
        if self._said_silent and console.game is None:  # in a game, saying so once is enough
            show = replace(show, notices=(*show.notices, say("show.no_sound")))
        events = tv.draw(show, console.waited(), now)
        if console.on_screen and not tv.working:
            console.notices.post(say("show.no_tv"))  # for the phones
        elif tv.working and not console.on_screen and self._sound:
            self._sound.speaker.close()  # HDMI has no sound until its TV is on
        console.on_screen = tv.working
        return events

    def _tend_sound(self, sound: SoundEffects) -> None:
        if sound.silent and not self._said_silent:
            self._console.notices.post(say("show.no_sound"))
        self._said_silent = sound.silent
        if not self.moving:
            sound.speaker.prepare()

    def present(self) -> Show:
        console, now = self._console, self._clock()
        show = console.show()
        events = self._feed.follow(show)
        with speaking(show.language):
            with console.faults.caught():
                events += self._draw(self.tv, show, now) if self.tv else ()
            console.drawn()
            for listener in self._listeners:
                with console.faults.caught():
                    listener.hear(show, events, now)
            if self._server:
                self._server.send(console.for_phones())
            if self._sound:
                with console.faults.caught():
                    self._tend_sound(self._sound)
        return show
