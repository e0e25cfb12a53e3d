"""Turns the finale's pages. The recap shows only when the table asks for it."""

import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from console.modes.finale import pages
from console.modes.finale.boards import Awards, Chart, Evening, FinaleBoard, Podium, Recap
from console.modes.game.mode import GameMode
from console.rules.game import leaders
from console.table.prompts import Option, Prompt
from console.table.room import Result
from console.table.show import Stage
from console.text.words import Language, language, say

_PAGE_SECONDS = 9.0
_NAMES: dict[type, str] = {Podium: "over", Chart: "chart", Awards: "awards", Evening: "evening", Recap: "recap"}


class Finale:
    def __init__(self, host: GameMode[Any, Any], again: Callable[[], None], leave: Callable[[], None]) -> None:
        self._host, self._again, self._leave = host, again, leave
        scores = host.table.view().scores
        host.context.room.note_result(Result(host.table.id, tuple(scores), tuple(leaders(scores)), time.time()))
        self._made: dict[Language, list[FinaleBoard]] = {}
        self._usual = sum(not isinstance(board, Recap) for board in self._boards)
        self._page, self._since = 0, host.table.now
        self._seen_all = False
        self._ran_out = False  # by itself: under a finger that is turning pages, the cursor must not move

    @property
    def _boards(self) -> list[FinaleBoard]:
        if language() not in self._made:
            self._made[language()] = list(pages.boards(self._host))
        return self._made[language()]

    def _turn_to(self, page: int) -> None:
        self._page, self._since = page, self._host.table.now
        self._seen_all |= page == self._usual - 1

    def _next(self) -> None:
        self._turn_to(0 if self._page + 1 in (self._usual, len(self._boards)) else self._page + 1)

    def tick(self) -> None:
        """Once through the usual pages, and then it rests on the podium."""
        resting = self._page >= self._usual or (self._seen_all and self._page == 0)
        if not resting and self._host.table.now - self._since >= _PAGE_SECONDS:
            self._next()
            self._ran_out = self._page == 0

    def stage(self) -> Stage:
        stage, board = self._host.stage(), self._boards[self._page]
        name, corner = _NAMES[type(board)], say(f"games.{board.game}")
        if isinstance(board, Podium):
            return replace(stage, corner=corner, board=board, cue=None if self._seen_all else stage.cue)
        return Stage(name, corner, say(f"finale.{name}"), say(f"finale.{name}_line"), board)

    def prompt(self) -> Prompt:
        options = [Option(say("finale.next"), self._next), Option(say("menu.again"), self._again)]
        if self._usual < len(self._boards):
            options.append(Option(say("finale.ask_recap"), partial(self._turn_to, self._usual)))
        options.append(Option(say("menu.lobby"), self._leave))
        return Prompt(f"{self._host.table.id}/over/{self._ran_out}", tuple(options), "row", default=int(self._ran_out))
