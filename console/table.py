"""The table: runs one game's commands through its rules and into the journal, and keeps its timers."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any, Generic, Self

import msgspec

from console.clock import Clock
from console.errors import UserError
from console.games.game import Game, Plan, Refusal, State, View
from console.games.registry import GAMES
from console.journal import Journal, StoredGame


@dataclass(frozen=True)
class _Timer:
    plan: Plan
    since: float

    @property
    def due(self) -> float:
        return self.since + self.plan.seconds


def replay(stored: StoredGame) -> tuple[Game[Any, Any], Any]:
    """A stored game's rules, and the state that its commands lead to."""
    if stored.game not in GAMES:
        raise UserError(f"Stored game {stored.id} is {stored.game}, which this release does not have.")
    game = GAMES[stored.game]
    try:
        state = game.start(msgspec.json.decode(stored.setup, type=game.setup_type))
        for command in stored.commands:
            state = game.apply(state, msgspec.json.decode(command, type=game.command_type))
    except (msgspec.DecodeError, Refusal) as error:
        raise UserError(f"Stored game {stored.id} is damaged: {error}") from None
    return game, state


class Table(Generic[State, View]):
    """Everything outside gets views from here, and never the state."""

    def __init__(
        self, game: Game[State, View], state: State, stored: StoredGame, journal: Journal, clock: Clock
    ) -> None:
        self.game, self.id, self.moves = game, stored.id, len(stored.commands)
        self._state, self._journal, self._clock = state, journal, clock
        self._views: dict[str | None, View] = {}
        self._timers: dict[Hashable, _Timer] = {}
        self._paused_at: float | None = None
        self._time_paused = 0.0
        self._running_since = clock()
        self._replan()

    @classmethod
    def begin(cls, game: Game[State, View], setup: msgspec.Struct, journal: Journal, clock: Clock) -> Self:
        state, text = game.start(setup), msgspec.json.encode(setup).decode()
        return cls(game, state, StoredGame(journal.begin(game.name, text), game.name, text, ()), journal, clock)

    @classmethod
    def resume(cls, stored: StoredGame, journal: Journal, clock: Clock) -> Self:
        game, state = replay(stored)
        return cls(game, state, stored, journal, clock)

    def view(self, viewer: str | None = None) -> View:
        if viewer not in self._views:
            self._views[viewer] = self.game.view(self._state, viewer)
        return self._views[viewer]

    def result(self) -> dict[str, object]:
        return self.game.result(self._state)

    def photo(self) -> bytes | None:
        return self._journal.latest_photo(self.id)

    def play(self, command: msgspec.Struct, photo: bytes | None = None) -> None:
        """Raises Refusal. Nothing can be seen of a command until the journal has it."""
        state = self.game.apply(self._state, command)
        last = bool(self.game.result(state)["finished"])
        self._journal.append(self.id, self.moves, msgspec.json.encode(command).decode(), photo=photo, last=last)
        self._state, self._views, self.moves = state, {}, self.moves + 1
        self._replan()

    def abandon(self) -> None:
        self._journal.abandon(self.id)

    @property
    def now(self) -> float:
        """Seconds of play: this clock stands still in a pause."""
        return (self._clock() if self._paused_at is None else self._paused_at) - self._time_paused

    def time_of(self, moment: float) -> float | None:
        """When in play a moment on the console's clock was, or None if the game has been paused since."""
        return moment - self._time_paused if self._paused_at is None and moment >= self._running_since else None

    def set_paused(self, paused: bool) -> None:
        if paused and self._paused_at is None:
            self._paused_at = self._clock()
        elif not paused and self._paused_at is not None:
            self._running_since = self._clock()
            self._time_paused += self._running_since - self._paused_at
            self._paused_at = None

    def _replan(self) -> None:
        public = self.view()
        plans: dict[str | None, Plan | None] = {None: self.game.wait(public)}
        computers = [player.name for player in public.players if player.control == "computer"]
        plans |= {name: self.game.computer_move(self.view(name), name) for name in computers}
        started = {key: timer.since for key, timer in self._timers.items()}
        self._timers = {
            (actor, plan.key): _Timer(plan, started.get((actor, plan.key), self.now))
            for actor, plan in plans.items()
            if plan
        }

    def next_due(self) -> float | None:
        """Seconds until the next timer."""
        return min((timer.due - self.now for timer in self._timers.values()), default=None)

    def waited(self) -> float | None:
        """How much of the game's own wait has passed, from 0 to 1."""
        plan = self.game.wait(self.view())
        return min((self.now - self._timers[None, plan.key].since) / plan.seconds, 1.0) if plan else None

    def tick(self) -> None:
        """Make the earliest move that is due. One at a time, so that each is seen."""
        timer = min(self._timers.values(), key=lambda timer: timer.due, default=None)
        if timer and self._paused_at is None and timer.due <= self.now:
            self.play(timer.plan.command)
