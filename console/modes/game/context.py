"""All that a game may use of the console."""

from collections.abc import Callable, Iterable, Mapping, Sized
from pathlib import Path
from typing import Any, Protocol, TypeVar

from console.dice.table_dice import TableDice
from console.modes.context import Context
from console.phones.limits import PHOTO_BYTES
from console.rules.player import Player
from console.settings.sections import GameSection, Own
from console.storage.documents import Document, StoredValue
from console.storage.own_files import OwnFiles
from console.storage.watched_folder import WatchedFolder
from console.table.lessons import Lessons
from console.table.permissions import Access
from console.table.room import Kind, Seat
from console.text.rude import digest
from hardware.controls.buttons import SETTLE_SECONDS

T = TypeVar("T")


class GameRoom(Protocol):
    """Who sits where, and what the room remembers from one game to the next."""

    @property
    def seats(self) -> Mapping[int, Seat]:
        """Each seat's `name` and `kind`, by its number, clockwise from 1."""

    @property
    def evening(self) -> Sized:
        """The results of this evening's games."""

    @property
    def dealt(self) -> tuple[str, ...]:
        """The names of the cards that this room has seen, in any game."""

    def number_of(self, name: str) -> int | None: ...

    def note_dealt(self, dealt: tuple[str, ...]) -> None: ...

    def remember(self, key: str, value: object) -> None: ...

    def recall(self, key: str, default: T, shape: Any) -> T: ...


class GameContext:
    """What a game's starter and mode have as `self.context`. It has no devices, and nothing of the box's own."""

    photo_bytes = PHOTO_BYTES  # the most that a phone may send as a photo
    settle_seconds = SETTLE_SECONDS  # for a press to come in from its pin

    def __init__(self, context: Context, on_table: tuple[Kind, ...]) -> None:
        self._context, self._on_table = context, on_table
        self.room: GameRoom = context.room
        self.dice = TableDice(context.devices, context.dice_camera, context.calibration, lambda: context.dice_source)
        self.lessons = Lessons(context.clock)
        self.stored_values: list[StoredValue[Any]] = []  # that it has opened
        self.disk = context.disk  # runs whatever waits for a file, which the loop must not

    def settings(self, section: GameSection[Own]) -> Own:
        """Returns the game's own settings, as they are now."""
        return self._context.settings.of(section)

    def change_setting(self, section: GameSection[Own], key: str, value: object) -> None:
        self._context.change_setting(section.name, key, value)

    def stored(self, document: Document[T], default: T) -> StoredValue[T]:
        """Opens one of the spec's `documents`. Call it once, in the starter."""
        self.stored_values.append(value := StoredValue(document, default, self._context.folder, self.disk))
        return value

    def folder_of(self, files: OwnFiles[Any]) -> Path | None:
        """Returns where the spec's `own_files` are, or None on a console that stores nothing."""
        return self._context.folder / files.name if self._context.folder else None

    def watch(self, files: OwnFiles[Any], read: Callable[[Path | None], T], first: T | None = None) -> WatchedFolder[T]:
        """Keeps what `read` makes of that folder up to date. Until its first reading, it has `first` if given."""
        return WatchedFolder(self.folder_of(files), read, self.disk, self._context.clock, first)

    def hide(self, contents: Iterable[object], *, hidden: bool = True) -> None:
        """Makes `is_hidden` true of these texts or drawings until the next game begins, or false again."""
        room, digests = self._context.room, set(map(digest, contents))
        room.hide(room.hidden | digests if hidden else room.hidden - digests)

    def notify(self, text: str) -> None:
        """Shows a short message on the TV for a few seconds."""
        self._context.notices.post(text)

    def players(self, most: int, *, move_up: bool = False) -> tuple[Player, ...]:
        """Returns the first `most` seats as players. With `move_up`, guests beyond them first take any free one."""
        if move_up:
            self._context.room.move_up(most)
        return self._context.room.players(most, self._on_table)

    def may(self, name: str, access: Access) -> bool:
        """Tells whether this player's phone may do something, such as `prompts.May.MODERATE`."""
        seat = self.room.seats.get(self.room.number_of(name) or 0)
        return seat is not None and access.allows(seat.role, name)

    @property
    def away(self) -> frozenset[str]:
        """The players whose phones have gone."""
        return self._context.guests.away

    @property
    def patience(self) -> int:
        """What to multiply the time to act by. It is 2 while somebody who needs more time is seated."""
        return 2 if any(seat.more_time for seat in self.room.seats.values()) else 1

    @property
    def tv_lag(self) -> float:
        """The seconds by which the TV shows things late."""
        return self._context.settings.tv.lag_ms / 1000

    @property
    def seats_with_buttons(self) -> Mapping[int, str]:
        """Whether each seat's buttons are on "pins" or "usb", for the seats that have any."""
        return self._context.devices.seats_with_buttons

    @property
    def seats_with_tried_buttons(self) -> Mapping[int, str]:
        """The same, for the seats whose buttons are sure to be there."""
        return self._context.devices.seats_with_tried_buttons

    @property
    def keys_only(self) -> bool:
        """Whether the keyboard stands in for the box's buttons."""
        return self._context.devices.keys_only

    @property
    def is_bare(self) -> bool:
        """Whether this is a box with no buttons, which a remote and phones work."""
        return self._context.devices.is_bare

    @property
    def seats_with_knobs(self) -> frozenset[int]:
        return self._context.devices.knobs.seats

    def read_knobs(self, seat: int) -> tuple[int, int]:
        """Returns where a seat's large and small knobs point, 1 to 6. Read often, or a turn may be missed."""
        return self._context.devices.knobs.read(seat)
