"""Keeps the invitation true as the box's address comes, goes and changes, and tells the table."""

from console.table.notices import Notices
from console.table.room import Room
from console.text.words import say


class Network:
    def __init__(self, room: Room, notices: Notices) -> None:
        self._room, self._notices = room, notices
        self.address: str | None = None  # where phones can join
        self._down = False
        self._told = ""  # the notice of the last change, which the next one makes untrue
        self._left: str | None = None  # the address before this one
        self._stranded: set[str] = set()  # seated phones that have not been heard since the address changed

    def moved(self, address: str | None) -> None:
        """None when the box is on no network."""
        restored = self._down and address == self._left  # then phones find their own way back
        self._left, self.address, self._down = self.address, address, address is None
        self._stranded = {seat.phone for seat in self._room.seats.values() if seat.phone and not restored}
        self._notices.withdraw(self._told)
        self._told = say("network.moved", address=address) if address else say("network.down")
        self._notices.post(self._told)

    def heard(self, phone: str) -> None:
        self._stranded.discard(phone)

    def notices(self, *, in_lobby: bool) -> list[str]:
        """These stand for as long as they keep somebody from playing."""
        stranded = any(seat.kind == "phone" and seat.phone in self._stranded for seat in self._room.seats.values())
        if not (stranded or (self._down and in_lobby)):
            return []
        notice = say("network.down") if self._down else say("network.rejoin", address=self.address)
        return [] if notice in self._notices.current() else [notice]
