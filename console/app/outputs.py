"""Presents the console's Show: the TV first, then sound, lamps and phones. None of them can stop the game."""

import time
from dataclasses import replace

from console.app.console import Console
from console.audio.speaker import Speaker
from console.clock import Clock
from console.phones.server import PhoneServer
from console.table.show import Show
from console.text.words import say, speaking
from console.tv import frame
from console.tv.director import Director
from console.tv.display import Display


class Outputs:
    def __init__(
        self,
        console: Console,
        display: Display | None,
        speaker: Speaker | None,
        server: PhoneServer | None,
        clock: Clock = time.monotonic,
    ) -> None:
        self._console, self._display, self._speaker, self._server = console, display, speaker, server
        self._clock, self.director = clock, Director()
        self._had_tv, self._silent, self._in_menu = False, False, False
        self.moving = False  # whether the next frame will differ from this one

    def _tell(self, code: str, show: Show) -> None:
        with speaking(show.language):
            self._console.notices.post(say(code))

    def _draw(self, display: Display, show: Show, now: float) -> None:
        director, waited = self.director, self._console.waited()
        display.tend(now)
        for _ in ("the scene", "the fail-safe screen"):
            try:
                display.draw(director.scene, director.now, waited)
                break
            except Exception as error:
                director.fail(error)
        if self._had_tv and not display.working:
            self._tell("show.no_tv", show)  # for the phones
        elif display.working and not self._had_tv and self._speaker:
            self._speaker.close()  # HDMI has no sound until its TV is on
        self._had_tv = self._console.on_screen = display.working
        self.moving = display.working and director.now < director.rests_at

    def _sound(self, speaker: Speaker, show: Show, now: float) -> None:
        speaker.tend(now, show.volume)
        silent, in_menu = not speaker.working and show.volume > 0, frame.has_menu(show)
        if silent and not self._silent:
            self._tell("show.no_sound", show)
        if in_menu and not self._in_menu:
            speaker.hush()
        self._silent, self._in_menu = silent, in_menu
        for sound in self.director.sounds:
            speaker.play(sound)
        if not self.moving:
            speaker.prepare()

    def _with_own_notices(self, show: Show) -> Show:
        """The lobby goes on saying that there is no sound. In a game, once is enough."""
        if not self._silent or self._console.host:
            return show
        with speaking(show.language):
            return replace(show, notices=(*show.notices, say("show.no_sound")))

    def present(self) -> Show:
        console, now = self._console, self._clock()
        show = console.show()
        if self._display or self._speaker:
            self.director.follow(self._with_own_notices(show), now)
        if self._display:
            self._draw(self._display, show, now)
        if self._speaker:
            self._sound(self._speaker, show, now)
        console.context.devices.lamps.show(show.stage.lamps)
        if self._server:
            self._server.send(console.phones.outgoing(show))
        return show
