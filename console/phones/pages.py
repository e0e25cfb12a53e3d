"""Defines the messages that a phone receives. They are internal, since the page and the server ship together."""

import msgspec
from msgspec import Struct

from console.phones.extras import Extras
from console.rules.game import Refusal
from console.table.exhibits import Strokes
from console.text import rude
from console.text.words import Language, reason_for, speaking


class Panel(Struct, frozen=True, tag_field="kind", kw_only=True):
    """One player's own controls. Its tag names the function that draws it, which the game's script exports."""

    with_scores: bool = False  # it is small enough to leave room for them


class Lines(Panel, frozen=True, tag="lines", kw_only=True):
    lines: list[str]
    with_scores: bool = True


class Card(Struct, frozen=True):
    """A note that stays above the panel."""

    colour: str
    title: str
    text: str


class Wait(Struct, frozen=True):
    """A countdown until the game moves on by itself."""

    seconds: float
    left: float


class Button(Struct, frozen=True, omit_defaults=True):
    option: str  # its id
    label: str
    typed: str = ""  # if it goes with a field, whether that takes an "address" or a "name"
    drawing: Strokes = ()
    photo_bytes: int = 0  # if it takes a photo, the most that the file may have
    file_bytes: int = 0  # and the same if it takes an upload


class Question(Struct, frozen=True):
    """A prompt, with only the options that this phone may pick."""

    turn: str
    style: str
    title: str
    options: list[Button]
    back: Button | None


class SeatEntry(Struct, frozen=True, omit_defaults=True):
    seat: int
    name: str | None
    offer: str | None = None  # its label, if a tap takes it
    askable: bool = False


class Seating(Struct, frozen=True):
    name: str | None  # that the guest has typed
    asked: str | None  # says which seat the phone has asked for
    seats: list[SeatEntry]


class Page(Struct, frozen=True, omit_defaults=True):
    """Everything that one phone shows. It is sent whole whenever it changes."""

    ack: int  # the last of the phone's acts that it takes into account
    language: Language
    game: str
    playing: bool
    corner: str
    title: str
    line: str
    tip: str
    scores: list[tuple[str, str, int | None]]  # name, score and seat
    marks: dict[str, str]  # a few words beside some of those names
    facts: list[str]  # what the TV shows in pictures, and what this phone needs to know
    figures: list[tuple[str, str]]  # numbers, each with its label
    wait: Wait | None
    paused: bool
    guard_ms: int  # for which a new button takes no tap
    renames: list[SeatEntry] | None
    card: Card | None
    prompt: Question | None


class WatcherPage(Page, frozen=True):
    seating: Seating
    beside: Extras | None = None


class PlayerPage(Page, frozen=True):
    name: str
    seat: int | None
    score: str
    menu: bool  # whether it can be opened
    panel: Panel
    turn: str | None = None
    host: bool = False
    may_leave: bool = False  # the menu shows a button for that
    beside: Extras | None = None


class Welcome(Struct, frozen=True):
    token: str
    run: str  # so that a phone can tell a restart from a dropped connection


class Refused(Struct, frozen=True, omit_defaults=True):
    error: str
    code: str
    number: int | None = None  # of the act


class News(Struct, frozen=True):
    news: str


class Pong(Struct, frozen=True):
    pass


def encoded(message: WatcherPage | PlayerPage | Welcome | Refused | News | Pong) -> str:
    return rude.masked_json(msgspec.json.encode(message).decode())


def refusal_text(refusal: Refusal, language: Language, number: int | None = None) -> str:
    with speaking(language):
        return encoded(Refused(reason_for(refusal), refusal.code, number))
