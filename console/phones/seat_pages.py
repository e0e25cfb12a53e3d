"""Writes the part of a phone's page about taking a seat."""

from console.phones import pages
from console.phones.guests import Guest, Guests, mark
from console.table.room import Room
from console.table.show import Show
from console.text.words import reason_for, say


class SeatWriter:
    def __init__(self, room: Room, guests: Guests, show: Show) -> None:
        self._room, self._guests, self._show = room, guests, show
        self._numbers = sorted({*range(1, room.most_players + 1), *room.seats})
        self._claimant, self._requesting_seats = guests.claimant, guests.requesting_seats
        self._open = [number for number in self._numbers if guests.is_open(number)]

    def _name(self, guest: Guest) -> str | None:
        return None if self._guests.name_trouble(guest) else guest.name

    def _entry(self, number: int, *, named: bool) -> pages.SeatEntry:
        seat = self._room.seats.get(number)
        if seat is None:
            return pages.SeatEntry(number, None, say("seating.sit"))
        computer = seat.kind == "computer"
        if named and number in self._open:
            return pages.SeatEntry(
                number, seat.name, say("seating.replace" if computer else "seating.me", name=seat.name)
            )
        return pages.SeatEntry(number, seat.name, askable=named or not computer)

    def seating(self, guest: Guest) -> pages.Seating:
        name = self._name(guest)
        asked = say("phone.asked", name=guest.wants, mark=mark(guest)) if guest in self._requesting_seats else None
        return pages.Seating(name, asked, [self._entry(number, named=name is not None) for number in self._numbers])

    def _news(self, guest: Guest) -> list[str]:
        if trouble := self._guests.name_trouble(guest):
            return [reason_for(trouble)]
        if guest.news:
            return [say(f"seating.{guest.news}")]
        was = self._room.left_as.get(guest.phone)
        may_return = was in self._room.reserved and not self._room.number_of(was or "") and not guest.name
        return [say("seating.left", name=was)] if may_return else []

    def _next_step(self, guest: Guest) -> str:
        room, show = self._room, self._show
        if not self._open:
            computers = any(seat.kind == "computer" for seat in room.seats.values())
            return say("seating.full_with_computers" if computers else "seating.full", most=room.most_players)
        if not self._name(guest):
            return say("seating.watching")
        if room.reserved:
            return say("seating.pick_in_game")
        if show.stage.name != "lobby" or show.has_menu or show.bare:
            return say("seating.pick")
        return say("seating.pick_or_press" if guest is self._claimant else "seating.pick_after_press")

    def advice(self, guest: Guest) -> list[str]:
        """Returns the news and the next step for a phone with no seat."""
        return [] if guest in self._requesting_seats else [*self._news(guest), self._next_step(guest)]

    def waiting(self, number: int) -> str:
        """Returns what to tell a phone with a seat, whose player is in no game."""
        room = self._room
        if number > room.most_players:
            code = "seating.moves_up" if room.free(room.most_players) else "seating.beyond"
            return say(code, seat=number, most=room.most_players)
        return say("phone.next_round" if room.reserved else "phone.seated", seat=number)

    def renames(self, guest: Guest) -> list[pages.SeatEntry]:
        return [pages.SeatEntry(number, self._room.seats[number].name) for number in self._guests.may_rename(guest)]
