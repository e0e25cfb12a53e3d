"""The menu's pages about seats."""

from functools import partial

from console.app.games import GAMES
from console.modes.game.mode import Context
from console.modes.lobby import seating
from console.modes.menu.pages import Menus
from console.table.prompts import Option
from console.text.words import say


class SeatPages:
    def __init__(self, menus: Menus, context: Context, *, in_game: bool) -> None:
        self._menus, self._context, self._room, self._in_game = menus, context, context.room, in_game
        self._most = GAMES[context.room.game].max_players

    def _label(self, number: int) -> str:
        seat = self._room.seats.get(number)
        return say("menu.seat", number=number, name=seat.name if seat else say("lobby.free"))

    def all(self) -> tuple[str, list[Option]]:
        numbers = sorted({*range(1, self._most + 1), *self._room.seats})
        return say("menu.seats"), [self._menus.to(self._label(n), partial(self._one, n)) for n in numbers]

    def _one(self, number: int) -> tuple[str, list[Option]]:
        room, menus, seat = self._room, self._menus, self._room.seats.get(number)
        if seat is None:
            sit = partial(room.seat_guest, number, seating.kinds_for(self._context, number, None)[0])
            return self._label(number), [Option(say("menu.add_guest"), sit)]
        # Changing how a person plays, or unseating them, is theirs or the box's to do.
        own = frozenset({seat.name}) if seat.phone or (self._in_game and seat.kind != "computer") else None
        options = []
        if seat.kind != "computer":
            label = say("menu.kind", kind=say(f"{room.game}.kind_{seat.kind}"))
            options.append(Option(label, partial(seating.next_kind, self._context, number), own))
        if not self._in_game:
            options.append(menus.closing(Option(say("menu.first"), partial(room.choose_first, seat.name))))
            options.append(menus.to(say("menu.move"), partial(self._move, number)))
        options.append(menus.closing(Option(say("menu.remove"), partial(room.vacate, number), own)))
        return self._label(number), options

    def _move(self, number: int) -> tuple[str, list[Option]]:
        others = [other for other in range(1, self._most + 1) if other != number]
        swaps = [Option(self._label(other), partial(self._room.swap, number, other)) for other in others]
        return say("menu.move"), [self._menus.closing(swap) for swap in swaps]
