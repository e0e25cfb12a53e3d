"""Who is on each connection, and how a phone comes to hold a seat."""

import secrets
from dataclasses import dataclass
from functools import partial

from console.clock import Clock
from console.phones import limits
from console.phones.messages import Hello
from console.rules.game import require
from console.table.notices import Notices
from console.table.prompts import BOX_ONLY, Option
from console.table.room import Room, Seat, fingerprint
from console.text.words import Language, say

_ADDRESSES_REMEMBERED = 512
_GUESTS_REMEMBERED = 256


@dataclass
class Guest:
    phone: str  # the fingerprint of its token
    connection: int | None = None
    name: str | None = None  # typed, while it has no seat
    wants: str | None = None  # the player whose seat it has asked for
    was: str | None = None  # the name under which it last sat
    number: int = 0  # of its last act
    language: Language | None = None  # None for the TV's


class Guests:
    def __init__(self, room: Room, notices: Notices, clock: Clock) -> None:
        self._room, self._notices, self._clock = room, notices, clock
        self._known: dict[str, Guest] = {}
        self._guesses: dict[str, limits.Allowance] = {}

    @property
    def present(self) -> list[Guest]:
        return [guest for guest in self._known.values() if guest.connection is not None]

    def on_connection(self, connection: int) -> Guest | None:
        return next((guest for guest in self._known.values() if guest.connection == connection), None)

    def seat_of(self, guest: Guest) -> Seat | None:
        return self._room.seats.get(self._room.held_by(guest.phone) or 0)

    def _check_code(self, code: str, address: str) -> None:
        if address not in self._guesses and len(self._guesses) >= _ADDRESSES_REMEMBERED:
            del self._guesses[next(iter(self._guesses))]
        fresh = limits.Allowance(limits.WRONG_CODES_A_SECOND, limits.WRONG_CODE_BURST, self._clock)
        guesses = self._guesses.setdefault(address, fresh)
        require(guesses.left >= 1, "too_many_codes")
        if not secrets.compare_digest(code.strip().upper().encode(), self._room.code.encode()):
            guesses.spend()
            require(False, "wrong_code")

    def admit(self, hello: Hello, address: str) -> tuple[Guest, str]:
        """The guest, and their token. Only a token that this console gave out is taken back."""
        token, phone = hello.token, fingerprint(hello.token)
        if not self._room.held_by(phone):
            self._check_code(hello.code, address)
            watching = [guest for guest in self.present if guest.phone != phone and not self.seat_of(guest)]
            require(len(watching) < limits.WATCHERS, "too_many_watchers", limit=limits.WATCHERS)
            if phone not in self._known:
                token = secrets.token_urlsafe(24)
                phone = fingerprint(token)
        gone = [guest for guest in self._known.values() if guest.connection is None and not self.seat_of(guest)]
        for guest in gone[:-_GUESTS_REMEMBERED]:
            del self._known[guest.phone]
        return self._known.setdefault(phone, Guest(phone)), token

    def give_name(self, guest: Guest, name: str) -> None:
        require(not self.seat_of(guest), "not_now")
        name = " ".join(part for part in name.split(" ") if part)
        if name:
            self._room.check_name(name, own=guest.was)
        guest.name, guest.wants = name or None, None
        self._known[guest.phone] = self._known.pop(guest.phone)  # to the back of the queue for a button

    def _seat(self, guest: Guest, number: int) -> None:
        require(guest.name, "name_blank")
        self._room.check_name(guest.name or "", number, guest.was)
        self._room.put(number, Seat(guest.name or "", "phone", guest.phone))
        guest.name = guest.wants = None

    def sit(self, guest: Guest, number: int) -> None:
        """A free seat is taken at once. Any other is only asked for."""
        require(not self.seat_of(guest), "not_now")
        if seat := self._room.seats.get(number):
            guest.wants = seat.name
        else:
            require(number in self._room.free(self._room.most_players), "no_such_seat", seat=number)
            self._seat(guest, number)

    def stand(self, guest: Guest) -> None:
        if number := self._room.held_by(guest.phone):
            guest.was = self._room.seats[number].name
            self._room.vacate(number)

    @property
    def claimant(self) -> Guest | None:
        """The phone that the next press of a seat's button is for."""
        return next((guest for guest in self.present if guest.name and not guest.wants), None)

    def claim(self, number: int) -> bool:
        guest, seat = self.claimant, self._room.seats.get(number)
        if guest is None or (seat and seat.phone):
            return False
        self._seat(guest, number)
        return True

    @property
    def asking(self) -> list[Guest]:
        return [guest for guest in self.present if guest.wants and self._room.number_of(guest.wants)]

    def _hand_over(self, guest: Guest, name: str) -> None:
        if number := self._room.number_of(name):
            self._room.change(number, kind="phone", phone=guest.phone)
            self._notices.post(say("notice.handed_over", name=name))
        guest.name = guest.wants = None

    def handovers(self) -> list[Option]:
        """One request at a time. The phone shows the same digits, so the table knows which one it lets in."""
        if not self.asking:
            return []
        guest = self.asking[0]
        name = guest.wants or ""
        return [
            Option(
                f"hand_over/{mark(guest)}",
                say("menu.hand_over", name=name, mark=mark(guest)),
                partial(self._hand_over, guest, name),
                BOX_ONLY,
            ),
            Option(f"keep_seat/{mark(guest)}", say("menu.keep_seat"), partial(setattr, guest, "wants", None), BOX_ONLY),
        ]


def mark(guest: Guest) -> str:
    return f"{int(guest.phone[:8], 16) % 900 + 100}"
