"""While the lobby is idle, computer players play on a console of their own, which stores nothing."""

import itertools
from collections.abc import Callable
from contextlib import ExitStack, closing
from typing import TYPE_CHECKING

from console.app.games import GAMES
from console.clock import Clock
from console.devices.devices import Devices
from console.modes.idle.autopilot import Autopilot
from console.storage.journal import Journal
from console.table.show import Stage
from console.text.words import language
from hardware.simulated_tray import SimulatedTray

if TYPE_CHECKING:
    from console.app.console import Console

_PLAYERS = 4
_LAST_LOOK = 8.0  # seconds on the podium


class IdleShow:
    def __init__(self, clock: Clock, make_console: Callable[[Journal, Devices], "Console"]) -> None:
        self._clock, self._make_console = clock, make_console
        self._games = itertools.cycle(GAMES)
        self._opened = ExitStack()
        self._running: tuple[Console, Autopilot] | None = None
        self._stirred = self._last_move = clock()

    @property
    def running(self) -> bool:
        return self._running is not None

    def wake(self) -> None:
        self._stirred, self._running = self._clock(), None
        self._opened.close()

    def _start(self) -> None:
        self._opened.close()
        tray, journal = SimulatedTray(self._clock), self._opened.enter_context(closing(Journal(None)))
        console = self._opened.enter_context(closing(self._make_console(journal, Devices(tray, tray))))
        console.context.room.choose_game(next(self._games))
        for _ in range(_PLAYERS):
            console.context.room.seat_computer(_PLAYERS)
        console.start_game(with_a_person=False)
        self._running, self._last_move = (console, Autopilot(console, self._clock)), self._clock()

    def tick(self, after_seconds: float) -> None:
        now = self._clock()
        if not self._running:
            if after_seconds and now - self._stirred >= after_seconds:
                self._start()
            return
        console, autopilot = self._running
        console.tick()
        autopilot.tick()
        if console.playing:
            self._last_move = now
        elif now - self._last_move >= _LAST_LOOK:
            self._start()

    def stage(self) -> Stage | None:
        return self._running[0].show(language()).stage if self._running else None
