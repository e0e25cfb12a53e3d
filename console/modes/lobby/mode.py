"""The lobby: guests take seats with a press, and Roll starts the game. It is always at the bottom of the stack."""

from dataclasses import dataclass
from functools import partial

from console.modes.context import Context
from console.modes.game.choice import GameChoice
from console.modes.lobby.names import guests_in
from console.modes.lobby.seating import Seating
from console.modes.mode import Mode
from console.modes.navigation import Navigation
from console.table.inputs import BoxInput, Input, SeatButton
from console.table.permissions import May
from console.table.press_rule import PressKind
from console.table.prompts import BOX_ONLY, Option, Prompt, offer
from console.table.room import SEATS, Kind
from console.table.show import Event, Stage
from console.text.words import say


@dataclass(frozen=True)
class LobbyBoard:
    game: str
    seats: tuple[tuple[str, Kind] | None, ...]  # from seat 1
    first: str | None
    notes: tuple[str, ...]
    with_buttons: frozenset[int] = frozenset()  # seats


class Lobby(Mode):
    access = May.RUN_GAMES
    shows_queue = True

    def __init__(self, context: Context, games: GameChoice, navigation: Navigation) -> None:
        self._room, self._guests, self._games, self._navigation = context.room, context.guests, games, navigation
        self._seating, self._devices = Seating(context, games), context.devices

    def _is_about_the_seat(self, press: SeatButton) -> bool:
        """A guest who has sat down moves the mark with their large button, as in any row."""
        seat = self._room.seats.get(press.seat)
        return seat is None or seat.kind == "computer" or press.size == "small"

    def press_kind(self, event: BoxInput) -> PressKind | None:
        return PressKind.OWN if isinstance(event, SeatButton) and self._is_about_the_seat(event) else None

    def handle(self, event: Input) -> bool:
        if not (isinstance(event, SeatButton) and self._is_about_the_seat(event)):
            return False
        if not self._guests.claim(event.seat):
            self._seating.press(event)
        return True

    @property
    def turn(self) -> str:
        return f"lobby/{self._room.game}"

    def prompt(self) -> Prompt:
        room, navigation = self._room, self._navigation
        others = [
            Option(f"game/{name}", say("lobby.switch", game=say(f"games.{name}")), partial(room.choose_game, name))
            for name in self._games.specs
            if name != room.game
        ]
        names = [offer("lobby.names", navigation.enter_names, BOX_ONLY)] if guests_in(room) else []
        start, practise = (
            offer("lobby.start", navigation.next_game),
            offer("practice.start", navigation.start_practice),
        )
        return Prompt(
            self.turn,
            (start, *others, practise, *names, *self._games.starter.suggestions()),
            "row",
            moved_by="large",
        )

    def recover(self) -> None:
        """There is nothing below it to fall back on."""

    def stage(self) -> Stage:
        room, game = self._room, self._room.game
        claimant = None if self._devices.is_bare else self._guests.claimant
        beyond = any(number > room.most_players for number in room.seats)  # then every seat is shown
        seats = [room.seats.get(number) for number in SEATS[: None if beyond else room.most_players]]
        names = [seat.name for seat in seats[: room.most_players] if seat]
        notes = [*self._navigation.box_notes(), *self._games.starter.notes()]
        if self._devices.usb.new and not self._devices.usb.layout.controls:
            notes.append(say("lobby.usb_found"))
        if (watchers := len(room.seats) - room.most_players) > 0:
            notes.append(say("lobby.too_many", count=watchers, most=room.most_players))
        elif beyond:
            notes.append(say("seating.will_move", most=room.most_players))
        board = LobbyBoard(
            game,
            tuple((seat.name, seat.kind) if seat else None for seat in seats),
            room.first(names) if names else None,
            tuple(notes),
            frozenset(self._devices.seats_with_buttons),
        )
        line = say("lobby.claim", name=claimant.name) if claimant else say(f"games.{game}_line")
        events = (Event("lobby.seats", board.seats, "lock"),) if names else ()
        return Stage(
            "lobby", say("common.product"), say(f"games.{game}"), line, board, frozenset({"ready_lamp"}), events
        )
