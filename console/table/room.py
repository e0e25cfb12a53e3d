"""Keeps who sits where. Seats outlive games and restarts, so that phones find their way back."""

import hashlib
import secrets
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Literal, TypeVar

import msgspec
from msgspec import Struct, structs

from console.rules.game import Game, require
from console.rules.player import Control, Player
from console.rules.seating import name_fault, tidied
from console.rules.spelling import as_seen
from console.storage.journal import Journal
from console.table.evening import Result, carried_over, corrected, dated, with_result
from console.table.permissions import Role
from console.text import rude
from console.text.words import in_every_language, say

SEATS = range(1, 9)
CODE_LENGTH = 5
_CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # no vowels, so that it spells nothing
_NOTE = "room"
DAMAGED = f"damaged {_NOTE}"  # the note that keeps what could not be read

T = TypeVar("T")
Kind = Literal["buttons", "phone", "knobs", "cardboard", "computer"]


class Seat(Struct, frozen=True):
    name: str
    kind: Kind
    phone: str | None = None  # the fingerprint of its token
    host: bool = False
    more_time: bool = False

    @property
    def role(self) -> Role:
        """The role of the phone that holds it."""
        return "host" if self.host else "player"


class _Stored(Struct):
    code: str
    seats: dict[int, Seat]
    game: str = ""
    first: str | None = None
    evening: tuple[Result, ...] = ()


def fingerprint(token: str) -> str:
    """Only this is stored, so a copy of the journal opens no seat."""
    return hashlib.sha256(token.encode()).hexdigest()


def _new_code() -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(CODE_LENGTH))


_STOCK_NUMBERS = range(1, 3 * len(SEATS))


def _stock_names() -> list[str]:
    return [say("lobby.player", number=number) for number in _STOCK_NUMBERS]


class Room:
    def __init__(self, journal: Journal, given_names: tuple[str, ...], games: Sequence[Game]) -> None:
        self._journal, self.given_names = journal, given_names
        self._games = {game.name: game for game in games}
        note = journal.note(_NOTE)
        self._stored = _Stored(_new_code(), {})
        self._whole: dict[str, Any] = {}  # the note, with what games have asked to be remembered
        try:
            if note:
                self._stored, self._whole = msgspec.json.decode(note, type=_Stored), msgspec.json.decode(note)
        except (msgspec.DecodeError, TypeError):  # guests can sit down again
            journal.write_note(DAMAGED, note or "")
            note = None
        self.reserved: frozenset[str] = frozenset()  # names that the game in play still uses
        self.left_as: dict[str, str] = {}  # the name under which each phone last got up, by its fingerprint
        self._last_phones: dict[str, str | None] = {}  # of each name that has sat here since the start
        self._played_by_a_namesake: dict[str, set[int]] = {}  # the ids of games
        if not note:
            self._save(game=self.game)

    def _save(self, **changes: object) -> None:
        self._last_phones |= {seat.name: seat.phone for seat in self.seats.values()}
        stored = structs.replace(self._stored, **changes)
        stored.seats = dict(sorted(stored.seats.items()))
        self._stored, self._whole = stored, self._whole | structs.asdict(stored)
        self._journal.write_note(_NOTE, msgspec.json.encode(self._whole).decode())

    def recall(self, key: str, default: T, shape: Any) -> T:
        """What a game asked to be remembered from one game to the next, if it has this shape."""
        try:
            remembered: T = msgspec.convert(self._whole.get(key, default), shape)
        except msgspec.ValidationError:
            return default
        return remembered

    def remember(self, key: str, value: object) -> None:
        assert key not in _Stored.__struct_fields__
        self._whole[key] = value
        self._save()

    @property
    def code(self) -> str:
        return self._stored.code

    @property
    def game(self) -> str:
        """The one that is chosen. A later release may have stored one that this console lacks."""
        return self._stored.game if self._stored.game in self._games else next(iter(self._games))

    @property
    def most_players(self) -> int:
        return self._games[self.game].max_players

    @property
    def seats(self) -> dict[int, Seat]:
        """By number, which is clockwise."""
        return self._stored.seats

    @property
    def dealt(self) -> tuple[str, ...]:
        """The names of the cards that this room has seen, in any game."""
        return self.recall("dealt", tuple[str, ...](), tuple[str, ...])

    @property
    def evening(self) -> tuple[Result, ...]:
        return self._stored.evening

    @property
    def host(self) -> Seat | None:
        return next((seat for seat in self.seats.values() if seat.host), None)

    def make_host(self, name: str) -> None:
        self._save(seats={number: structs.replace(seat, host=seat.name == name) for number, seat in self.seats.items()})

    def first(self, players: list[str]) -> str:
        return self._stored.first if self._stored.first in players else players[0]

    def number_of(self, name: str) -> int | None:
        return next((number for number, seat in self.seats.items() if seat.name == name), None)

    def held_by(self, phone: str) -> int | None:
        return next((number for number, seat in self.seats.items() if seat.phone == phone), None)

    def free(self, most: int) -> list[int]:
        return [number for number in SEATS[:most] if number not in self.seats]

    def players(self, most: int, on_table: tuple[Kind, ...]) -> tuple[Player, ...]:
        """The first `most` seats as a game knows them. Kinds in `on_table` keep their secrets off the console."""

        def control(kind: Kind) -> Control:
            return "computer" if kind == "computer" else "table" if kind in on_table else "own"

        return tuple(Player(seat.name, control(seat.kind)) for number, seat in self.seats.items() if number <= most)

    def _taken(self, besides: int | None = None, own: str | None = None) -> list[str]:
        return [*(seat.name for number, seat in self.seats.items() if number != besides), *self.reserved - {own}]

    def check_name(self, name: str, seat: int | None = None, own: str | None = None) -> None:
        """`own` is the name under which this guest left the game in play, which they may take up again."""
        if fault := name_fault(name, self._taken(seat, own if name == own else None)):
            raise fault
        require(rude.masked(name) == name, "name_rude")

    def _unused(self, names: list[str]) -> str:
        taken = set(map(as_seen, self._taken()))
        return next(name for name in names + _stock_names() if as_seen(name) not in taken)

    def is_unnamed(self, number: int) -> bool:
        """Whether somebody has sat down here with a press, and has given no name."""
        seat, templates = self.seats[number], in_every_language("table", "lobby.player")
        stock = (template.format(number=each) for template in templates for each in _STOCK_NUMBERS)
        return seat.phone is None and seat.name in stock

    def rename(self, number: int, name: str) -> None:
        """Between games. The evening's wins and the first turn go with the player. Raises Refusal."""
        require(number in self.seats, "seat_empty", seat=number)
        old, name = self.seats[number].name, tidied(name)
        require(old not in self.reserved, "rename_in_game")
        self.check_name(name, number)

        def renamed(names: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(name if each == old else each for each in names)

        not_theirs = self._played_by_a_namesake.pop(old, set())
        evening = tuple(
            result
            if name in result.players or result.game_id in not_theirs
            else structs.replace(result, players=renamed(result.players), winners=renamed(result.winners))
            for result in self.evening
        )
        self._save(
            seats={**self.seats, number: structs.replace(self.seats[number], name=name)},
            first=name if self._stored.first == old else self._stored.first,
            evening=evening,
        )

    def forget(self, is_gone: Callable[[str], bool], stand_in: Callable[[str], str] | None) -> None:
        """Frees the seats of those who are forgotten. One in the game in play goes on under the name of a stand-in."""
        seats = {
            number: structs.replace(seat, name=stand_in(seat.name)) if stand_in and is_gone(seat.name) else seat
            for number, seat in self.seats.items()
        }
        first = self._stored.first
        self.left_as = {phone: name for phone, name in self.left_as.items() if not is_gone(name)}
        self._save(
            seats={number: seat for number, seat in seats.items() if not is_gone(seat.name)},
            first=None if first and is_gone(first) else first,
        )

    def reword_evening(self, new_name: Callable[[int, str], str]) -> None:
        """Changes the names in the evening's results. `new_name` gets a game's id, and a name in that game."""

        def renamed(result: Result, names: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(new_name(result.game_id, name) for name in names)

        evening = (
            structs.replace(r, players=renamed(r, r.players), winners=renamed(r, r.winners)) for r in self.evening
        )
        self._save(evening=tuple(evening))

    def put(self, number: int, seat: Seat) -> None:
        if not self.number_of(seat.name) and self._last_phones.get(seat.name, seat.phone) != seat.phone:
            self._played_by_a_namesake[seat.name] = {result.game_id for result in self.evening}
        self._save(seats={**self.seats, number: seat})

    def change(self, number: int, **changes: object) -> None:
        self.put(number, structs.replace(self.seats[number], **changes))

    def seat_guest(self, number: int, kind: Kind) -> None:
        given = list(self.given_names[number - 1 : number])
        self.put(number, Seat(self._unused([*given, say("lobby.player", number=number)]), kind))

    def seat_computer(self, most: int) -> None:
        free = self.free(most)
        require(free, "table_full", most=most)
        self.put(free[0], Seat(self._unused(say("lobby.computer_names").split(",")), "computer"))

    def vacate(self, number: int) -> None:
        if (seat := self.seats.get(number)) and seat.phone:
            self.left_as = {phone: name for phone, name in self.left_as.items() if name in self.reserved}
            self.left_as[seat.phone] = seat.name
        self._save(seats={other: seat for other, seat in self.seats.items() if other != number})

    def swap(self, one: int, other: int) -> None:
        moved = {one: other, other: one}
        self._save(seats={moved.get(number, number): seat for number, seat in self.seats.items()})

    def move_up(self, most: int) -> None:
        """Guests in seats that this game does not have take any that are free."""
        for number, free in zip([number for number in self.seats if number > most], self.free(most), strict=False):
            self.swap(number, free)

    def choose_game(self, game: str) -> None:
        self._save(game=game)

    @property
    def hidden(self) -> frozenset[str]:
        """The digests of what the host has hidden since the last game began."""
        return self.recall("hidden", frozenset[str](), frozenset[str])

    def hide(self, digests: Iterable[str]) -> None:
        """Hides these, and shows all others again."""
        if (hidden := frozenset(digests)) != self.hidden:
            self.remember("hidden", sorted(hidden))

    def note_dealt(self, dealt: tuple[str, ...]) -> None:
        self.remember("dealt", dealt)

    def note_result(self, result: Result) -> None:
        self._save(evening=with_result(self.evening, result))

    def correct_result(self, game_id: int, scores: Mapping[str, int] | None) -> None:
        self._save(evening=corrected(self.evening, game_id, scores))

    def date_evening(self, date: float | None) -> None:
        if (evening := dated(self.evening, date)) != self.evening:
            self._save(evening=evening)

    def close_evening(self, closed: bool) -> None:
        """After a closed evening, the next game begins new standings."""
        self._save(evening=(*self.evening[:-1], *(structs.replace(each, last=closed) for each in self.evening[-1:])))

    def carry_evening_over(self) -> None:
        self._save(evening=carried_over(self.evening))

    def new_evening(self) -> None:
        self._save(evening=())

    def choose_first(self, name: str) -> None:
        self._save(first=name)

    def clear(self) -> None:
        self._save(seats={}, first=None, code=_new_code())
