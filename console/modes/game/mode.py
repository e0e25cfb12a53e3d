"""What the console needs from the host of a game, and the seat-keeping that all hosts share."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar, Generic

from msgspec import Struct

from console.devices.devices import Devices
from console.dice.calibration import Calibration
from console.dice.camera import DiceCamera
from console.games.guess_club.decks.collection import DeckCollection
from console.rules.game import State, View
from console.rules.seating import Join, Leave, Player, SetControl, names
from console.settings.preferences import Preferences
from console.settings.reading import Settings
from console.table.inputs import Input
from console.table.notices import Notices
from console.table.prompts import Option, Prompt
from console.table.room import Kind, Room
from console.table.show import Stage
from console.table.table import Table


@dataclass(frozen=True)
class Context:
    preferences: Preferences
    room: Room
    devices: Devices
    dice_camera: DiceCamera | None
    shelf: DeckCollection
    calibration: Calibration
    notices: Notices
    folder: Path | None  # the data folder

    @property
    def settings(self) -> Settings:
        return self.preferences.settings


class GameMode(ABC, Generic[State, View]):
    on_table: ClassVar[tuple[Kind, ...]]  # kinds of seat whose secrets are on cardboard or paper
    phone_moves: ClassVar[Any]  # the union of what a phone may send
    uses_decks: ClassVar[bool] = False

    def __init__(self, table: Table[State, View], context: Context) -> None:
        self.table, self.context = table, context

    @classmethod
    @abstractmethod
    def setup(cls, context: Context, players: tuple[Player, ...], seed: int) -> Struct: ...

    @classmethod
    def lobby_notes(cls, context: Context) -> list[str]:
        """What the table should know before it starts."""
        return []

    @classmethod
    def lobby_options(cls, context: Context) -> list[Option]:
        return []

    @property
    def players(self) -> tuple[Player, ...]:
        return self.table.view().players

    @property
    def seats(self) -> dict[str, tuple[int, Kind]]:
        return {seat.name: (number, seat.kind) for number, seat in self.context.room.seats.items()}

    @property
    def scores(self) -> dict[str, str]:
        """As they are written."""
        return {name: str(score) for name, score in self.table.view().scores.items()}

    @property
    @abstractmethod
    def between_rounds(self) -> bool: ...

    @property
    @abstractmethod
    def turn(self) -> str:
        """Names this moment. A phone's move counts only in the moment that it was made for."""

    @abstractmethod
    def stage(self) -> Stage: ...

    @abstractmethod
    def prompt(self) -> Prompt | None: ...

    @abstractmethod
    def panel(self, name: str) -> dict[str, object]:
        """What this player's phone offers now."""

    @abstractmethod
    def phone_move(self, name: str, move: Any, at: float) -> None: ...

    def handle(self, event: Input) -> bool:
        """Whether the game took the input for itself. Otherwise it goes to the prompt."""
        return False

    def menu_options(self) -> list[Option]:
        return []

    def tick(self) -> None:
        self.follow_seats()
        self.table.tick()

    def set_paused(self, paused: bool) -> None:
        self.table.set_paused(paused)

    @property
    def finished(self) -> bool:
        return bool(self.table.result()["finished"])

    def leaves_at_once(self) -> bool:
        """Otherwise a computer player stands in for a leaver."""
        return self.between_rounds and len(self.players) > self.table.game.min_players

    def follow_seats(self) -> None:
        """Bring the game into line with the room."""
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
