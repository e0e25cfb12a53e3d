"""Defines all that the room sees and hears at one moment. It is built from public views only."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from typing import Literal

from console.table.audience import Poll
from console.table.lessons import Lesson
from console.table.prompts import Prompt
from console.table.room import Kind
from console.text.rude import USUAL, Filter
from console.text.words import Language
from vision.arrays import Pixels


@dataclass(frozen=True, eq=False)
class Picture:
    """Pixels that compare by identity, so that an unchanged screen is cheap to recognise."""

    pixels: Pixels


@dataclass(frozen=True)
class Event:
    """Something that the whole room may know has happened. Its sound plays once, when it first shows."""

    name: str
    moment: Hashable = None  # tells this one from the last of its name
    sound: str = ""  # the effect that goes with it


@dataclass(frozen=True)
class Progress:
    game: int
    step: tuple[int, ...]  # rises as the game goes on, so that an undo can be told from a move


@dataclass(frozen=True)
class Board:
    """What a game's screens draw. Each game adds its public view."""

    seats: Mapping[str, tuple[int, Kind]]

    def seat_of(self, name: str) -> int:
        """0 for a stand-in, whose player has left."""
        return self.seats[name][0] if name in self.seats else 0


@dataclass(frozen=True)
class Check:
    state: Literal["good", "bad", "waiting"]
    text: str


@dataclass(frozen=True)
class Checklist:
    """A board for set-up: a live picture beside a few sentences, or with no picture up to 20 short ones."""

    picture: Picture | None
    checks: tuple[Check, ...]


@dataclass(frozen=True)
class Stage:
    """The part of a Show that the mode in charge supplies."""

    name: str  # of this step, for file names
    corner: str
    title: str
    line: str  # who does what now
    board: object  # the TV has one screen for each type
    lamps: frozenset[str] = frozenset()
    events: tuple[Event, ...] = ()
    progress: Progress | None = None  # of a game in play
    racing: bool = False  # presses are being timed against each other
    lesson: Lesson | None = None  # a rule that first matters now, for the game's screen to draw


@dataclass(frozen=True)
class Invitation:
    """The address and code by which phones join."""

    address: str
    code: str
    wifi: tuple[str, str] | None = None  # its name and password
    page: str = ""  # unless it is the players'

    @property
    def url(self) -> str:
        scheme = "https" if self.page == "owner" else "http"
        return f"{scheme}://{self.address}/{self.page}" + (f"#{self.code}" if self.code else "")


@dataclass(frozen=True)
class Show:
    """Everything that the TV, the sound and the lamps present at one moment."""

    stage: Stage
    prompt: Prompt | None
    cursor: int
    notices: tuple[str, ...]
    invitation: Invitation | None
    keyboard: bool  # name the keys, since there are no buttons
    bare: bool = False  # name a remote's keys, since there is no keyboard either
    language: Language = "en"  # which its words are in, and in which the screens should speak
    reduced_motion: bool = False
    large_text: bool = False
    volume: int = 100
    tip: str = ""  # coaching, in a practice round
    preview: Stage | None = None  # computer players at play, which the TV shows in place of an idle lobby
    too_soon: bool = False  # a press has just done nothing, since it cannot have been meant for this screen
    polls: tuple[Poll, ...] = ()  # how the audience voted, once the round is scored
    styles: tuple[tuple[int, int], ...] = ()  # each seat's mascot and colour, if any is not its own
    waiting: tuple[str, ...] = ()  # for a seat, the next first
    host: int = 0  # the host's seat, if there is one
    filter: Filter = USUAL  # which words may be shown and said

    @property
    def controls(self) -> str:
        """The section of the words that names what there is to press."""
        return "keys" if self.keyboard else "remote" if self.bare else "buttons"

    @property
    def has_menu(self) -> bool:
        return self.prompt is not None and self.prompt.style in ("menu", "letters")


@dataclass(frozen=True)
class Speech:
    """What the announcer is saying, aloud or in captions alone. Its lines are chosen from the Show."""

    caption: str = ""
    talking: bool = False  # its mouth is moving


SILENCE = Speech()


@dataclass(frozen=True)
class Broadcast:
    """All that leaves the console at one moment: the Show for the TV, sound and lamps, and a page for each phone."""

    show: Show
    pages: Mapping[int, str]  # as JSON, by connection
