"""Turns one Show after another into scenes and sounds, and keeps the time that they move in."""

import logging
import math
from collections.abc import Hashable
from contextlib import suppress

from console.app import screens
from console.table.show import Cue, Show
from console.tv import frame
from console.tv.scene import Scene
from console.tv.ticker import Ticker, Turn

_TOO_LATE = 0.3  # seconds; after a hitch, sounds that are this overdue are left out
_FIRST_STEP = 0.06  # seconds; a scene's first frame is slow, and must not swallow the start of its motions
_log = logging.getLogger(__name__)


class Director:
    def __init__(self) -> None:
        self.scene = Scene()
        self.now = 0.0  # stands still behind a menu, as the game's clock does
        self.rests_at = 0.0  # when the scene's last motion ends
        self.sounds: list[str] = []  # those that begin in this frame
        self._show: Show | None = None
        self._clock: float | None = None
        self._just_staged = False
        self._beats: dict[Hashable, float] = {}
        self._progress: screens.Progress | None = None
        self._in_play = False  # the last Show had a game on view
        self._cue: Cue | None = None
        self._ticker = Ticker()
        self._notice: Turn | None = None
        self._logged: set[tuple[type, type]] = set()

    def follow(self, show: Show, clock: float) -> None:
        before, self.sounds = self.now, []
        if self._clock is not None and not (self._show and frame.has_menu(self._show)):
            self.now += min(clock - self._clock, _FIRST_STEP if self._just_staged else math.inf)
        self._clock, self._just_staged = clock, False
        notice = self._notice if screens.is_steady(show.stage.board) else self._ticker.turn(show.notices, clock)
        if show != self._show or notice != self._notice:
            self._show, self._notice, self._just_staged = show, notice, True
            try:
                self._stage(show)
            except Exception as error:
                self.fail(error)
        due = (name for at, name in self.scene.sounds if max(before, self.now - _TOO_LATE) < at <= self.now)
        self.sounds += dict.fromkeys(due)

    def _is_old_news(self, show: Show) -> bool:
        """After an undo, a pause or a restart, what is on the table happened some time ago."""
        progress, last = screens.progress((show.preview or show.stage).board), self._progress
        was_in_play, self._in_play = self._in_play, progress is not None and not frame.has_menu(show)
        self._progress = progress or last
        if progress and last and progress.game == last.game:
            return progress.step < last.step or (progress.step == last.step and not was_in_play)
        return False

    def _stage(self, show: Show) -> None:
        old_news, in_menu = self._is_old_news(show), frame.has_menu(show)
        cue, heard, self._cue = show.stage.cue, self._cue, show.stage.cue
        if cue and cue != heard and not (old_news or in_menu):
            self.sounds.append(cue.sound)
        self.scene = Scene(self.now, self._beats, at_rest=old_news or in_menu or show.reduced_motion)
        frame.compose(self.scene, show, self._notice)
        self.rests_at = self.scene.rests_at
        if not in_menu:
            self._beats = self.scene.beats
        if show.preview:  # an idle box should not chatter
            self.scene.sounds.clear()

    def fail(self, error: Exception) -> None:
        """Puts up the fail-safe screen until the Show changes."""
        assert self._show
        kind = (type((self._show.preview or self._show.stage).board), type(error))
        if kind not in self._logged:
            self._logged.add(kind)
            _log.error(
                "The screen for %s could not be drawn, so play goes on without it.",
                self._show.stage.name,
                exc_info=error,
            )
        self.scene = Scene(self.now)
        with suppress(Exception):  # if even its words cannot be set, the phones and the sounds still go on
            frame.compose_fail_safe(self.scene, self._show, self._notice)
