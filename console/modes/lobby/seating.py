"""Seats guests who use the box's buttons, and chooses how each seat enters its secrets."""

from collections.abc import Sequence

from console.modes.context import Context
from console.modes.game.choice import GameChoice
from console.rules.player import Player
from console.table.inputs import SeatButton
from console.table.room import Kind, Seat


class Seating:
    def __init__(self, context: Context, games: GameChoice) -> None:
        self._room, self._devices, self._games = context.room, context.devices, games

    def kinds_for(self, number: int, seat: Seat | None) -> list[Kind]:
        """The ways in which this seat can keep its secrets, the best first."""
        kinds: list[Kind] = ["phone"] if seat and seat.phone else []
        kinds += ["knobs"] if number in self._devices.knobs.seats else []
        kinds += ["buttons", "cardboard"]
        on_table = [kind for kind in kinds if kind in self._games.spec.on_table]
        return [kind for kind in kinds if kind not in on_table[1:]]  # to this game those are all one

    def _without_a_phone(self, number: int) -> Kind:
        """A box with no buttons seats a guest with cardboard, which a remote or anybody's phone can enter."""
        return "cardboard" if self._devices.may_be_bare else self.kinds_for(number, None)[0]

    def seat_guest(self, number: int) -> None:
        self._room.seat_guest(number, self._without_a_phone(number))

    def seat_by_name(self, number: int, name: str) -> None:
        self._room.put(number, Seat(name, self._without_a_phone(number)))

    def seat_all(self, players: Sequence[Player]) -> None:
        """Seats a game's players in an empty room."""
        for number, player in enumerate(players, 1):
            kind = "computer" if player.control == "computer" else self._without_a_phone(number)
            self._room.put(number, Seat(player.name, kind))

    def next_kind(self, number: int) -> None:
        seat = self._room.seats[number]
        kinds = self.kinds_for(number, seat)
        self._room.change(number, kind=kinds[(kinds.index(seat.kind) + 1) % len(kinds) if seat.kind in kinds else 0])

    def press(self, button: SeatButton) -> None:
        """Either button sits down. Then the small one changes the dials."""
        seat = self._room.seats.get(button.seat)
        if seat is None or seat.kind == "computer":
            self._room.seat_guest(button.seat, self.kinds_for(button.seat, None)[0])
        elif button.size == "small":
            self.next_kind(button.seat)

    def fill(self) -> None:
        """Whoever pressed Roll is playing, and computers make up the numbers."""
        room, game = self._room, self._games.spec.rules
        room.move_up(game.max_players)
        free = room.free(game.max_players)
        if free and all(player.control == "computer" for player in room.players(game.max_players, ())):
            self.seat_guest(free[0])
        while len(room.players(game.max_players, ())) < game.min_players:
            room.seat_computer(game.max_players)
