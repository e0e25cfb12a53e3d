"""A table that makes twelve presses a second, and acts on what the TV shows. It plays the same on any disk."""

import itertools
import json

from console.games.guessocracy.rules.commands import TakeStick
from console.table.inputs import PhoneSaid, Roll, SeatButton

GAP = 1 / 12
TAPS = {1: (5, 2), 2: (5, 2), 3: (5, 2), 4: (3, 6)}  # each seat's vote, counted out on its buttons
NAMES = ("Ana", "Ben", "Cy", "Di", "Eve", "Fay")  # the last two have phones


class HurriedTable:
    """Call `step` once a frame. Each press carries the time at which it was due, as a pin's does."""

    def __init__(self, console, clock, rounds):
        self._console, self._clock, self._rounds = console, clock, rounds
        self._numbers, self._show = itertools.count(1), None
        self._script, self.done = self._play(), False
        self.presses = 0

    def step(self, show):
        self._show = show
        self.done = next(self._script, True)

    def outcome(self):
        """Each reveal's votes, who took its stick, and when, to a tenth of a second."""
        moves = [move for move in self._console.game.table.past() if isinstance(move.command, TakeStick)]
        polls = {(move.after.number, move.after.dial): move.after.polls[move.after.dial] for move in moves}
        return [(dict(poll.votes), poll.stick.name, round(poll.stick.after_ms / 1000, 1)) for poll in polls.values()]

    def _say(self, connection, at, **message):
        self._console.post(PhoneSaid(connection, "127.0.0.1", json.dumps(message), at))

    def _act(self, connection, at, say, **fields):
        self._say(connection, at, say=say, number=next(self._numbers), **fields)

    def _until(self, name, dial=None):
        while self._show.stage.name != name or (dial and self._show.stage.board.view.dial != dial):
            yield False
        return self._clock()

    def _press(self, start, presses):
        for place, press in enumerate(presses):
            while self._clock() < (due := start + place * GAP):
                yield False
            press(due)
            self.presses += 1

    def _button(self, seat, size):
        return lambda at: self._console.post(SeatButton(seat, size, at))

    def _roll(self, at):
        self._console.post(Roll(at))

    def _votes(self):
        turn = self._console.game.turn

        def move(connection, **what):
            return lambda at: self._act(connection, at, "move", turn=turn, move=what)

        taps = [
            self._button(seat, size)
            for seat, vote in TAPS.items()
            for size, n in zip(("large", "small"), vote, strict=True)
            for _ in range(n)
        ]
        taps = [tap for first in range(7) for tap in taps[first::7]]  # everybody at once
        for place, (connection, what) in enumerate(itertools.product((1, 2), ("vote", "unlock", "vote"))):
            taps.insert(place % 3 * 10 + connection, move(connection, do=what, large=4, small=connection))
        return taps

    def _play(self):
        room = self._console.context.room
        for number, name in enumerate(NAMES[:4], 1):
            room.seat_guest(number, "buttons")
            room.change(number, name=name)
        for connection, name in enumerate(NAMES[4:], 1):
            self._say(connection, self._clock(), say="hello", code=room.code)
            self._act(connection, self._clock(), "name", name=name)
            self._act(connection, self._clock(), "sit", seat=connection + 4)
        fidgets = [self._button(seat, "small") for seat in range(1, 7)] * 6
        yield from self._press(self._clock() + 1, fidgets)
        yield False
        for number in range(1, 7):
            room.change(number, kind="buttons" if number <= 4 else "phone")
        yield from self._press(self._clock() + 1, [self._roll])
        for _ in range(self._rounds):
            yield from self._press((yield from self._until("survey")) + 0.6, [self._roll])
            yield from self._press((yield from self._until("vote")) + 0.6, self._votes())
            for dial, other, racers in (("large", "small", (2, 1)), ("small", "large", (3, 2))):
                race = [*[self._button(4, other)] * 48, *(self._button(seat, dial) for seat in racers * 6)]
                yield from self._press((yield from self._until("reveal", dial)) + 1, race)
            yield from self._until("standings")
