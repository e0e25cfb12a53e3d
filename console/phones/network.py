"""Keeps the invitation true as the box's address comes, goes and changes, and tells the table."""

from typing import TYPE_CHECKING

from console.text.words import say

if TYPE_CHECKING:
    from console.app.console import Console


class Network:
    def __init__(self, console: "Console") -> None:
        self._console = console
        self._down = False
        self._left: str | None = None  # the address before this one
        self._stranded: set[str] = set()  # seated phones that have not been heard since the address changed

    def moved(self, address: str | None) -> None:
        """None when the box is on no network."""
        console = self._console
        restored = self._down and address == self._left  # then phones find their own way back
        self._left, console.address, self._down = console.address, address, address is None
        self._stranded = {seat.phone for seat in console.context.room.seats.values() if seat.phone and not restored}
        console.notices.post(say("network.moved", address=address) if address else say("network.down"))

    def heard(self, phone: str) -> None:
        self._stranded.discard(phone)

    def notices(self) -> list[str]:
        """These stand for as long as they keep somebody from playing."""
        if not (self._stranded or self._down):
            return []
        console = self._console
        seats = console.context.room.seats.values()
        stranded = any(seat.kind == "phone" and seat.phone in self._stranded for seat in seats)
        if not (stranded or (self._down and console.host is None)):
            return []
        notice = say("network.down") if self._down else say("network.rejoin", address=console.address)
        return [] if notice in console.notices.current() else [notice]
