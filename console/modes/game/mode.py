"""A game in play. Each game has a subclass, which turns presses into commands and views into what is shown."""

from abc import abstractmethod
from collections.abc import Hashable, Sequence
from typing import Any, ClassVar, Generic

from console.modes.context import Context
from console.modes.mode import Mode
from console.phones.pages import Card, Panel, Wait
from console.rules.game import Refusal, State, View
from console.rules.player import Player
from console.rules.seating import Join, Leave, SetControl, names
from console.table.press_rule import PressKind
from console.table.prompts import Option
from console.table.room import Kind
from console.table.show import Board
from console.table.table import Table

_WORTH_A_CLOCK = 3.0  # seconds


class GameMode(Mode, Generic[State, View]):
    on_table: ClassVar[tuple[Kind, ...]]  # kinds of seat whose secrets are on cardboard or paper
    phone_moves: ClassVar[Any]  # the union of what a phone may send

    def __init__(self, table: Table[State, View], context: Context) -> None:
        self.table, self.context = table, context

    @staticmethod
    def written(score: int) -> str:
        return str(score)

    @property
    def players(self) -> tuple[Player, ...]:
        return self.table.view().players

    @property
    def seats(self) -> dict[str, tuple[int, Kind]]:
        return {seat.name: (number, seat.kind) for number, seat in self.context.room.seats.items()}

    @property
    def scores(self) -> dict[str, str]:
        """As they are written."""
        return {name: self.written(score) for name, score in self.table.view().scores.items()}

    @property
    @abstractmethod
    def between_rounds(self) -> bool: ...

    @property
    @abstractmethod
    def turn(self) -> str:
        """Names this moment. A phone's move counts only in the moment that it was made for."""

    @property
    def revision(self) -> tuple[int, int]:
        """Changes with every move."""
        return self.table.id, self.table.moves

    @abstractmethod
    def panel(self, name: str) -> Panel:
        """What this player's phone offers now."""

    def card(self) -> Card | None:
        """A note for every phone."""
        return None

    @property
    def awaited(self) -> list[str]:
        """The players without whom the game cannot go on."""
        return []

    def facts(self) -> list[str]:
        """What the TV shows in pictures, as sentences for every phone."""
        return []

    def figures(self) -> list[tuple[str, str]]:
        """Numbers that the TV shows, each with its label, for every phone."""
        return []

    def marks(self) -> dict[str, str]:
        """A few words to go beside some players' scores."""
        return {}

    def wait(self) -> Wait | None:
        plan, waited = self.table.game.wait(self.table.view()), self.table.waited()
        if plan is None or waited is None or plan.seconds < _WORTH_A_CLOCK:
            return None
        return Wait(plan.seconds, round(plan.seconds * (1 - waited), 1))

    @property
    def offered_to_phones(self) -> Hashable:
        """Changes when phones are given a new way to decide for the table, within one turn."""
        return None

    def phone_press_kind(self, name: str, move: Any) -> PressKind:
        return PressKind.OWN

    @abstractmethod
    def phone_move(self, name: str, move: Any, at: float) -> None: ...

    def take_photo(self, name: str, data: bytes | None) -> None:
        """Raises Refusal unless the game wants a photo now. With no `data`, that is all it does."""
        raise Refusal("photo_unwanted")

    def recap(self) -> Sequence[Board]:
        """Once the game is over: pages of the finale that show only if the table asks for them."""
        return ()

    def menu_options(self) -> list[Option]:
        return []

    def tick(self) -> None:
        self.follow_seats()
        self.table.tick()

    def recover(self) -> None:
        """The table is whole, since a move is played all or not at all. Its timers keep the game going."""
        self.table.tick()

    def set_paused(self, paused: bool) -> None:
        self.table.clock.set_paused(paused)

    @property
    def finished(self) -> bool:
        return bool(self.table.result()["finished"])

    def leaves_at_once(self) -> bool:
        """Otherwise a computer player stands in for a leaver."""
        return self.between_rounds and len(self.players) > self.table.game.min_players

    def follow_seats(self) -> None:
        """Bring the game into line with the room."""
        if self.between_rounds:
            self.context.room.move_up(self.table.game.max_players)
        while not self.finished and (change := self._next_seat_change()):
            self.table.play(change)

    def _next_seat_change(self) -> Join | Leave | SetControl | None:
        game = self.table.game
        seated = self.context.room.players(game.max_players, self.on_table)
        controls = {player.name: player.control for player in seated}
        newcomers = [player for player in seated if player.name not in names(self.players)]
        if newcomers and self.between_rounds and len(self.players) < game.max_players:
            before = names(seated[: seated.index(newcomers[0])])
            place = max((n for n, player in enumerate(self.players, 1) if player.name in before), default=0)
            return Join(newcomers[0], place)
        for player in self.players:
            if player.name not in controls and self.leaves_at_once():
                return Leave(player.name)
            if (control := controls.get(player.name, "computer")) != player.control:
                return SetControl(player.name, control)
        return None
