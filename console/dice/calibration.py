"""Keeps what set-up has learned about this box's camera, tray, dice and buttons."""

from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from console.storage.documents import Document, StoredValue
from console.storage.worker import Worker
from vision.dice_set import DiceSet
from vision.reading import COLOURS

_MOST_CORNERS = 100

Source = Literal["camera", "simulated", "photos"]
_Share = Annotated[float, Meta(ge=-1, le=2)]  # of the picture's width or height; a corner may be just out of view
_Corner = tuple[_Share, _Share]


class Learned(Struct, frozen=True):
    """What is known about one source of pictures."""

    lens_position: Annotated[float, Meta(ge=0, le=100)] | None = None
    tray: Annotated[tuple[_Corner, ...], Meta(min_length=3, max_length=_MOST_CORNERS)] | None = None  # clockwise
    dice: DiceSet | None = None
    camera: str | None = None  # which one the lens and the tray were learned with; None for the one in use

    def __post_init__(self) -> None:
        if self.dice and not self.dice.colours <= set(COLOURS):
            raise ValueError("a die has an unknown colour")


class _Stored(Struct, frozen=True):
    offered: bool = False
    sources: dict[Source, Learned] = {}
    wired: bool = False


CALIBRATION = Document("calibration.json", _Stored, version=2)


class Calibration(StoredValue[_Stored]):
    """What set-up has learned about each source of pictures."""

    def __init__(self, folder: Path | None, worker: Worker | None = None) -> None:
        super().__init__(CALIBRATION, _Stored(), folder, worker)
        self.source: Source = "camera"  # what is learned about simulated dice must never be applied to real ones

    @property
    def offered(self) -> bool:
        """Whether set-up has been finished or skipped."""
        return self.value.offered

    @property
    def wired(self) -> bool:
        """Whether a button on the pins has ever been pressed."""
        return self.value.wired

    @property
    def learned(self) -> Learned:
        return self.value.sources.get(self.source, Learned())

    @property
    def colours(self) -> frozenset[str] | None:
        """The colours of this table's dice, or None until they have been learned."""
        return self.learned.dice.colours if self.learned.dice else None

    def learn(self, **facts: object) -> None:
        """Takes fields of Learned. They hold even when they cannot be saved."""
        self.save(replace(self.value, sources={**self.value.sources, self.source: replace(self.learned, **facts)}))

    def mark_offered(self) -> None:
        self.save(replace(self.value, offered=True))

    def mark_wired(self) -> None:
        if not self.wired:
            self.save(replace(self.value, wired=True))
