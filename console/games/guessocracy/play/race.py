"""The clock of a race to vote. When it runs out it only says so: nobody is ever voted for."""

import math

from console.games.guessocracy.rules.state import Phase, State
from console.games.guessocracy.rules.view import View
from console.table.show import Cue
from console.table.table import Table

_TICKING = 5  # the last seconds


class Race:
    def __init__(self, table: Table[State, View]) -> None:
        self._table = table
        self._ends: float | None = None

    def follow(self) -> None:
        view = self._table.view()
        if not (view.phase is Phase.VOTE and view.card and view.card.race_seconds):
            self._ends = None
        elif self._ends is None:
            self._ends = self._table.now + view.card.race_seconds

    @property
    def seconds_left(self) -> int | None:
        """None when there is no race."""
        return None if self._ends is None else max(math.ceil(self._ends - self._table.now), 0)

    def cue(self) -> Cue | None:
        left = self.seconds_left
        if left is None or left > _TICKING:
            return None
        return Cue("tick", left) if left else Cue("fault", self._table.view().locked)
