"""The table: runs one game's commands through its rules and into the journal, and keeps its timers."""

from collections.abc import Hashable
from dataclasses import dataclass
from itertools import accumulate, count
from typing import Generic, Self

import msgspec

from console.clock import Clock
from console.rules.amending import Edit, amended
from console.rules.game import Command, Game, Plan, State, View
from console.rules.story import Story
from console.storage.journal import Journal, StoredGame
from console.table.replay import amend, replay

_unstored = count(1)  # phones tell games apart by their ids


@dataclass(frozen=True)
class Move(Generic[View]):
    """A command that stands, with the public view on either side of it."""

    at: int
    command: Command
    before: View
    after: View


@dataclass(frozen=True)
class _Timer:
    plan: Plan
    since: float

    @property
    def due(self) -> float:
        return self.since + self.plan.seconds


class Table(Generic[State, View]):
    """Everything outside gets views from here, and never the state. With no journal, the game is not stored."""

    game: Game[State, View]
    _states: list[State]

    def __init__(self, stored: StoredGame, journal: Journal | None, clock: Clock) -> None:
        self.game, self._commands, self._states = replay(stored)
        self.id, self.moves = stored.id, len(stored.commands)
        self._journal, self._clock, self._photo = journal, clock, stored.photo
        self._views: dict[str | None, View] = {}
        self._past: list[Move[View]] = []
        self._timers: dict[Hashable, _Timer] = {}
        self._paused_at: float | None = None
        self._time_paused = 0.0
        self._running_since = clock()
        self._replan()

    @classmethod
    def begin(cls, game: Game[State, View], setup: msgspec.Struct, journal: Journal | None, clock: Clock) -> Self:
        game.start(setup)  # a refused game must not be stored
        text = msgspec.json.encode(setup).decode()
        game_id = journal.begin(game.name, text) if journal else -next(_unstored)
        return cls(StoredGame(game_id, game.name, text, ()), journal, clock)

    def view(self, viewer: str | None = None) -> View:
        if viewer not in self._views:
            self._views[viewer] = self.game.view(self._states[-1], viewer)
        return self._views[viewer]

    def result(self) -> dict[str, object]:
        return self.game.result(self._states[-1])

    def story(self) -> Story:
        assert self.result()["finished"], "it tells secrets"
        return self.game.story(self._states[-1])

    def photo(self) -> bytes | None:
        return self._photo

    def past(self) -> list[Move[View]]:
        for at in range(len(self._past), len(self._commands)):
            before = self._past[-1].after if at else self.game.view(self._states[0], None)
            self._past.append(Move(at, self._commands[at], before, self.game.view(self._states[at + 1], None)))
        return self._past

    def _store(self, entry: Command, leads_to: State, photo: bytes | None = None) -> None:
        if self._journal:
            last = bool(self.game.result(leads_to)["finished"])
            self._journal.append(self.id, self.moves, msgspec.json.encode(entry).decode(), photo=photo, last=last)
        self._views, self._photo, self.moves = {}, photo or self._photo, self.moves + 1

    def play(self, command: Command, photo: bytes | None = None) -> None:
        """Raises Refusal. Nothing can be seen of a command until the journal has it."""
        state = self.game.apply(self._states[-1], command)
        self._store(command, state, photo)
        self._commands.append(command)
        self._states.append(state)
        self._replan()

    def preview(self, edit: Edit) -> View:
        """Raises Refusal."""
        return self.game.view(amended(self.game, self._states, self._commands, edit)[0], None)

    def amend(self, edit: Edit) -> None:
        state, tail = amended(self.game, self._states, self._commands, edit)
        self._store(amend(edit.at, tail), state)
        self._commands[edit.at :] = tail
        self._states[edit.at :] = accumulate(tail, self.game.apply, initial=self._states[edit.at])
        del self._past[edit.at :]
        self._timers = {}
        self._replan()

    def abandon(self) -> None:
        if self._journal:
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
