"""The race for a stick: who may run it on what, and how a press is timed."""

import math
from collections.abc import Mapping
from contextlib import suppress

from console.games.guessocracy.rules.commands import TakeStick
from console.games.guessocracy.rules.state import MAX_PLAYERS, Phase, State
from console.games.guessocracy.rules.view import View
from console.kit.play import GameContext, Table, inputs
from console.kit.rules import Refusal


def _people(context: GameContext) -> dict[int, bool]:
    """Maps each person's seat to whether they have a phone."""
    seats = context.room.seats.items()
    return {number: bool(seat.phone) for number, seat in seats if number <= MAX_PLAYERS and seat.kind != "computer"}


def _without_buttons(context: GameContext, wired: Mapping[int, str]) -> set[int]:
    people = _people(context)
    if all(number in wired for number in people):
        return set()
    everybody_has_one = all(people.values())
    return {number for number, phone in people.items() if phone and (everybody_has_one or number not in wired)}


def on_phones(context: GameContext) -> set[int]:
    """Returns the seats that race on a phone. Until its buttons have been tried, a seat may race on both."""
    return _without_buttons(context, context.seats_with_tried_buttons)


def on_buttons(context: GameContext) -> tuple[int, ...]:
    """Returns the seats that race on buttons, or on the keyboard."""
    return tuple(sorted(set(_people(context)) - _without_buttons(context, context.seats_with_buttons)))


def calling_out(context: GameContext, view: View) -> list[str]:
    """Lists the players who have nothing to press. They call out, and somebody else takes the stick for them."""
    names = [context.room.seats[number].name for number, phone in _people(context).items() if not phone]
    return [name for name in names if name in view.scores] if context.is_bare else []


def raced_on(context: GameContext) -> list[str]:
    """Lists the kinds of input in the race. Each has its own delay, so with more than one the race is uneven."""
    wired = context.seats_with_buttons
    phones = _without_buttons(context, wired)
    return list(dict.fromkeys("phone" if seat in phones else wired.get(seat, "keys") for seat in _people(context)))


class Sticks:
    """Times each press for a stick from the moment that its window opened."""

    def __init__(self, table: Table[State, View], context: GameContext) -> None:
        self._table, self._context = table, context
        self._window: tuple[int, str] | None = None
        self._stopwatch, self._head_start = table.stopwatch(), 0.0

    @property
    def open_for(self) -> float:
        return self._stopwatch.elapsed + self._head_start

    def follow(self) -> None:
        """Notes when a window opens. Call it after every command."""
        view = self._table.view()
        if view.phase is Phase.REVEAL and self._window != (view.number, view.dial):
            self._window, holder = (view.number, view.dial), view.polls[view.dial].stick
            # A holder already means a restart: the clock goes on from their press, so nobody can get in ahead.
            self._head_start = holder.after_ms / 1000 if holder else -view.setup.lag_seconds
            self._stopwatch = self._table.stopwatch()

    def take(self, name: str, at: float) -> None:
        after, view = self._stopwatch.at(at) + self._head_start, self._table.view()
        if math.isfinite(after) and not self._table.clock.paused_since(at):
            with suppress(Refusal):  # too early or too late is not worth a message
                self._table.play(TakeStick(name, view.dial, round(after * 1000, 3)))

    def take_for(self, name: str) -> None:
        """Takes the stick for a player who has called out."""
        self._table.play(TakeStick(name, self._table.view().dial, round(max(self.open_for, 0) * 1000, 3)))

    def press(self, press: inputs.SeatButton) -> None:
        if press.seat in on_buttons(self._context) and press.size == self._table.view().dial:
            self.take(self._context.room.seats[press.seat].name, press.at)
