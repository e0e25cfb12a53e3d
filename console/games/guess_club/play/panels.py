"""Guess Club's panels, as `guess_club.js` gets them."""

from typing import Literal

from msgspec import Struct

from console.games.guess_club.rules.commands import Drawing
from console.phones.pages import Panel


class WritingPanel(Panel, frozen=True, tag="writing"):
    about: list[str]
    longest: int  # letters in an answer
    points: int  # in a drawing; 0 if there may be none


class OwnPad(Struct, frozen=True):
    text: str
    drawing: Drawing
    shown: bool
    usable: bool  # it can be revealed or claimed now
    hint: bool  # it looks like the answer on the table


class ChoiceButton(Struct, frozen=True):
    choice: str  # its id
    label: str


class ChoiceGroup(Struct, frozen=True):
    group: str
    label: str
    choices: list[ChoiceButton]


class StarterForm(Struct, frozen=True):
    do: Literal["invent", "references"]
    count: int  # of answers
    longest: int
    longest_name: int | None = None


class ClubPanel(Panel, frozen=True, tag="club"):
    about: list[str]
    main: list[ChoiceButton]
    groups: list[ChoiceGroup]
    form: StarterForm | None
    pads: list[OwnPad]
    verb: str | None  # what tapping a usable pad does
    said: str | None
