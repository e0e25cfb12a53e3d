"""What a phone is offered beside the game. `extras.js` draws it, and is fetched only once there is any."""

from typing import Protocol

from msgspec import Struct


class Key(Struct, frozen=True, omit_defaults=True):
    """A button in a section of the extras."""

    id: str
    label: str
    chosen: bool | None = None  # None unless it is one of a set
    sign: str = ""  # shown in place of the label
    colour: str = ""
    repeats: bool = False  # a second tap at once is no slip
    digits: bool = False  # it is a field for a number


class Keys(Struct, frozen=True, omit_defaults=True):
    keys: list[Key]
    label: str = ""


class Souvenir(Struct, frozen=True):
    """The words of the picture to take home, which the phone paints."""

    game: str
    title: str
    places: list[tuple[int, str, str, str]]  # rank, name, score and colour
    notes: list[tuple[str, str]]  # a heading, and what it says
    save: str


class Section(Struct, frozen=True, omit_defaults=True):
    id: str
    title: str = ""
    folded: bool = False  # at the foot of the page, until it is tapped; otherwise under the headline
    lines: list[str] = []
    rows: list[tuple[str, str]] = []
    keys: list[Keys] = []
    field: Key | None = None  # takes a text
    last_resort: tuple[Key, str] | None = None  # and the question that comes before it
    souvenir: Souvenir | None = None


class Extras(Struct, frozen=True, omit_defaults=True):
    sections: list[Section]
    colours: list[str] = []  # of each seat, if any differs from its own


class ExtrasForPhones(Protocol):
    @property
    def revision(self) -> object:
        """Changes whenever the extras do, unless a move or a phone's act has changed them."""

    def extras(self, phone: str) -> Extras | None: ...
    def act(self, phone: str, key: str, text: str) -> None:
        """Raises Refusal."""
