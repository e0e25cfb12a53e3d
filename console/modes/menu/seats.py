"""The menu's pages about seats."""

from functools import partial

from console.modes.lobby.seating import Seating
from console.modes.menu.mode import Menu
from console.table.prompts import PLAYERS, Action, Option, offer, only
from console.table.room import Room
from console.text.words import say


class SeatPages:
    def __init__(self, menu: Menu, room: Room, seating: Seating, *, in_game: bool) -> None:
        self._menu, self._room, self._seating, self._in_game = menu, room, seating, in_game

    def _label(self, number: int) -> str:
        seat = self._room.seats.get(number)
        return say("menu.seat", number=number, name=seat.name if seat else say("lobby.free"))

    def _option(self, number: int, action: Action) -> Option:
        seat = self._room.seats.get(number)
        return Option(f"{number}/{seat.name if seat else ''}", self._label(number), action)

    def all(self) -> tuple[str, list[Option]]:
        numbers = sorted({*range(1, self._room.most_players + 1), *self._room.seats})
        return say("menu.seats"), [self._option(n, self._menu.opening(partial(self._one, n))) for n in numbers]

    def _one(self, number: int) -> tuple[str, list[Option]]:
        room, menu, seat = self._room, self._menu, self._room.seats.get(number)
        if seat is None:
            return self._label(number), [offer("menu.add_guest", partial(self._seating.seat_guest, number))]
        # Changing how a person plays, or unseating them, is theirs or the box's to do.
        own = only(seat.name) if seat.phone or (self._in_game and seat.kind != "computer") else PLAYERS
        options = []
        if seat.kind != "computer":
            label = say("menu.kind", kind=say(f"{room.game}.kind_{seat.kind}"))
            options.append(Option(f"kind/{seat.kind}", label, partial(self._seating.next_kind, number), own))
        if not self._in_game:
            options.append(menu.closing(offer("menu.first", partial(room.choose_first, seat.name))))
            options.append(offer("menu.move", menu.opening(partial(self._move, number))))
        options.append(
            menu.closing(Option(f"remove/{seat.name}", say("menu.remove"), partial(room.vacate, number), own))
        )
        return self._label(number), options

    def _move(self, number: int) -> tuple[str, list[Option]]:
        others = [other for other in range(1, self._room.most_players + 1) if other != number]
        swaps = [self._option(other, partial(self._room.swap, number, other)) for other in others]
        return say("menu.move"), [self._menu.closing(swap) for swap in swaps]
