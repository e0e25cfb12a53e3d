"""The menu's pages about seats."""

from dataclasses import replace
from functools import partial

from console.modes.lobby.seating import Seating
from console.modes.menu.mode import Menu
from console.table.permissions import May
from console.table.prompts import Action, Option, offer
from console.table.room import Room, Seat
from console.text.words import say


class SeatPages:
    def __init__(self, menu: Menu, room: Room, seating: Seating, *, in_game: bool) -> None:
        self._menu, self._room, self._seating, self._in_game = menu, room, seating, in_game

    def _label(self, number: int) -> str:
        seat = self._room.seats.get(number)
        return say("menu.seat", number=number, name=seat.name if seat else say("lobby.free"))

    def _option(self, number: int, action: Action) -> Option:
        seat = self._room.seats.get(number)
        access = May.MANAGE_PLAYERS.or_player(seat.name) if seat else May.MANAGE_PLAYERS
        return Option(f"{number}/{seat.name if seat else ''}", self._label(number), action, access)

    def all(self) -> tuple[str, list[Option]]:
        numbers = sorted({*range(1, self._room.most_players + 1), *self._room.seats})
        return say("menu.seats"), [self._option(n, self._menu.opening(partial(self._one, n))) for n in numbers]

    def _one(self, number: int) -> tuple[str, list[Option]]:
        room, menu, seat = self._room, self._menu, self._room.seats.get(number)
        if seat is None:
            guest = offer("menu.add_guest", partial(self._seating.seat_guest, number))
            return self._label(number), [*self._returns(number), guest]
        options = []
        if seat.kind != "computer":
            label = say("menu.kind", kind=say(f"{room.game}.kind_{seat.kind}"))
            options.append(Option(f"kind/{seat.kind}", label, partial(self._seating.next_kind, number)))
            label = say("menu.more_time", value=say("settings.on" if seat.more_time else "settings.off"))
            switch = partial(room.change, number, more_time=not seat.more_time)
            options += [Option(f"more_time/{seat.more_time}", label, switch), *self._make_host(seat)]
        if not self._in_game:
            options.append(menu.closing(offer("menu.first", partial(room.choose_first, seat.name), May.MANAGE_PLAYERS)))
            options.append(offer("menu.move", menu.opening(partial(self._move, number)), May.MANAGE_PLAYERS))
        remove = menu.closing(Option(f"remove/{seat.name}", say("menu.remove"), partial(self._remove, seat.name)))
        if seat.name in room.reserved:
            remove = replace(remove, action=menu.opening(partial(self._confirm_removal, seat.name, remove)))
        return self._label(number), [*options, remove]

    def _make_host(self, seat: Seat) -> list[Option]:
        """Only the box can give the role to a seat with no phone, since that leaves every phone without it."""
        if seat.host or not any(each.phone for each in self._room.seats.values()):
            return []
        access = May.MANAGE_PLAYERS if seat.phone else May.WORK_THE_BOX
        return [self._menu.closing(offer("host.make", partial(self._room.make_host, seat.name), access))]

    def _remove(self, name: str) -> None:
        if number := self._room.number_of(name):
            self._room.vacate(number)

    def _confirm_removal(self, name: str, remove: Option) -> tuple[str, list[Option]]:
        keep = offer("seating.remove_no", self._menu.dismiss)
        return say("seating.remove_title", name=name), [keep, replace(remove, label=say("seating.remove_yes"))]

    def _returns(self, number: int) -> list[Option]:
        left = sorted(name for name in self._room.reserved if not self._room.number_of(name))
        seat_again = partial(self._seating.seat_by_name, number)
        options = [
            Option(f"return/{name}", say("seating.comes_back", name=name), partial(seat_again, name)) for name in left
        ]
        return [self._menu.closing(option) for option in options]

    def _clear_with_standings(self) -> None:
        self._room.clear()
        self._room.new_evening()

    def confirm_clear(self) -> tuple[str, list[Option]]:
        answers = [offer("seating.clear_yes", self._room.clear, May.WORK_THE_BOX)]
        if self._room.evening:
            answers.append(offer("seating.clear_all", self._clear_with_standings, May.WORK_THE_BOX))
        return say("seating.clear_title"), [
            offer("seating.clear_no", self._menu.dismiss),
            *map(self._menu.closing, answers),
        ]

    def _move(self, number: int) -> tuple[str, list[Option]]:
        others = [other for other in range(1, self._room.most_players + 1) if other != number]
        swaps = [self._option(other, partial(self._room.swap, number, other)) for other in others]
        return say("menu.move"), [self._menu.closing(swap) for swap in swaps]
