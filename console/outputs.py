"""Presents the console's Show: the TV first, then sound, lamps and phones."""

from console.app import Console
from console.phones.server import PhoneServer
from console.show import Cue, Show
from console.tv.display import Display
from console.tv.speaker import Speaker


class Outputs:
    def __init__(
        self, console: Console, display: Display | None, speaker: Speaker | None, server: PhoneServer | None
    ) -> None:
        self._console, self._display, self._speaker, self._server = console, display, speaker, server
        self._cue: Cue | None = None

    def present(self) -> Show:
        console = self._console
        show = console.show()
        if self._display:
            self._display.draw(show, console.waited())
        if self._speaker and show.stage.cue and show.stage.cue != self._cue:
            self._speaker.play(show.stage.cue.sound)
        self._cue = show.stage.cue
        console.venue.devices.lamps.show(show.stage.lamps)
        if self._server:
            self._server.send(console.desk.letters(show))
        return show
