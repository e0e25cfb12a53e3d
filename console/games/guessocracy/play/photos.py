"""Counts the dice from a player's photo, whenever a count is wanted and no camera has made one."""

from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial

from console.dice.photos import ReadPhoto
from console.games.guessocracy.play.survey import as_rolled
from console.games.guessocracy.rules.commands import Photographed
from console.games.guessocracy.rules.state import Phase, State
from console.games.guessocracy.rules.view import View
from console.modes.context import Context
from console.rules.game import Refusal, require
from console.table.prompts import Prompt, offer
from console.table.show import Picture
from console.table.table import Table
from console.text.words import say
from vision.reading import Cause, Reading

# What to tell the table first: the ones that explain the others.
_FAULTS = (Cause.HAND, Cause.EMPTY, Cause.EXTRA, Cause.STACKED, Cause.MISSING, Cause.SYMBOL, Cause.GLARE, Cause.BLUR)


@dataclass(frozen=True)
class PhotoRequest:
    reading: str | None = None  # whose photo is being read
    fault: str | None = None  # of the last photo; it names the sentences that explain it
    picture: Picture | None = None  # that photo
    found: tuple[tuple[float, float, float], ...] = ()  # the place and edge of each die in it


def _fault(reading: Reading) -> str:
    causes = {problem.cause for problem in reading.problems}
    return next((cause for cause in (Cause.DARK, *_FAULTS) if cause in causes), Cause.UNCLEAR).value


class Photos:
    def __init__(self, table: Table[State, View], context: Context) -> None:
        self._table, self._context = table, context
        self._request = PhotoRequest()
        self._by_hand = False

    @property
    def wanted(self) -> bool:
        return self._table.view().phase is Phase.KEY_COUNTS and not self._context.devices.tray

    @property
    def possible(self) -> bool:
        """Somebody at the table has a phone."""
        return self.wanted and any(seat.kind == "phone" for seat in self._context.room.seats.values())

    def follow(self) -> None:
        if not self.wanted:
            self._request, self._by_hand = PhotoRequest(), False

    def request(self) -> PhotoRequest | None:
        """None while the table is to key the counts in."""
        count = self._table.view().count
        usual_way = self._context.dice_source == "phones" and self.possible and not (count and count.dice)
        asking = self._request != PhotoRequest() or (usual_way and not self._by_hand)
        return self._request if self.wanted and asking else None

    def headline(self, request: PhotoRequest) -> tuple[str, str]:
        facts = {"count": len(request.found), "expected": self._table.view().dice_in_play}
        if request.reading:
            return say("photo.reading"), say("photo.reading_line", name=request.reading)
        if request.fault:
            return say(f"photo_fault.{request.fault}", **facts), say(f"photo_mend.{request.fault}")
        return say("photo.ask"), say("photo.ask_line")

    def prompt(self, key: str) -> Prompt:
        return Prompt(f"{key}/photo", (offer("photo.by_hand", self._key_in),), "row")

    def _key_in(self) -> None:
        self._request, self._by_hand = PhotoRequest(), True

    def check(self) -> None:
        """Raises Refusal unless a photo would be taken now."""
        require(self.wanted, "photo_unwanted")
        require(not self._request.reading, "photo_busy")

    def take(self, name: str, data: bytes) -> None:
        context, self._request = self._context, PhotoRequest(name)
        then = partial(self._was_read, self._request, self._table.moves)
        context.dice_camera.photos.read(data, self._table.view().dice_in_play, context.calibration.learned.dice, then)

    def _was_read(self, request: PhotoRequest, moves: int, outcome: Future[ReadPhoto | None]) -> None:
        if request is not self._request:  # the table has gone on without it
            return
        self._request = PhotoRequest()
        if moves != self._table.moves or self._table.clock.paused:
            return
        if (photo := outcome.result()) is None:
            self._request = PhotoRequest(fault="no_picture")
        elif not self._counted(photo):
            found = tuple((die.x, die.y, die.side) for die in photo.reading.dice)
            self._request = PhotoRequest(None, _fault(photo.reading), Picture(photo.pixels), found)

    def _counted(self, photo: ReadPhoto) -> bool:
        rolled = as_rolled(photo.reading, self._table.view().dice_in_play)
        try:
            if rolled.trusted:
                self._table.play(Photographed(rolled.dice), photo.jpeg)
        except Refusal:
            return False
        return rolled.trusted
