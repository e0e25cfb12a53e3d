"""A scene lists what is on the screen, how each thing moves and what is heard. It holds no pixels."""

from collections.abc import Hashable, Iterator, Mapping
from contextlib import contextmanager
from typing import Literal, NamedTuple

from console.table.inputs import BoxInput
from console.text import rude
from console.text.languages import profile
from console.text.words import language
from console.tv import theme
from console.tv.art import Art, lettering, shapes, tally
from console.tv.motion import LONG_AGO, Motion
from console.tv.rect import Point, Rect, around
from console.tv.text import fonts, typeset
from console.tv.text.fonts import Face
from console.tv.theme import Colour

Align = Literal["left", "centre", "right"]
_ALIGN = {"left": 0.0, "centre": 0.5, "right": 1.0}


class PlacedMotion(NamedTuple):
    motion: Motion
    pivot: Point
    zoom: float


class Writing(NamedTuple):
    text: str
    size: float
    colour: Colour


class Actor(NamedTuple):
    """One picture or line of text in a scene, with its place and its motions."""

    art: Art
    centre: Point
    zoom: float
    moves: tuple[PlacedMotion, ...]  # the innermost first
    writing: Writing | None


class Lectern(NamedTuple):
    """Where the announcer and its words go, and how it feels."""

    figure: Rect | None
    bubble: Rect | None
    size: float = 34  # of its words
    words: str = ""  # that stay in the bubble while nothing is being said
    mood: tally.Mood = "calm"
    reactions: tuple[tuple[float, tally.Mood], ...] = ()  # later moods, each with its time
    small_print: tuple[Rect, ...] = ()  # that a long caption replaces


class Scene:
    def __init__(
        self, now: float = 0, earlier: Mapping[Hashable, float] | None = None, *, at_rest: bool = True
    ) -> None:
        """`earlier` has the beats of the scene before. In a scene `at_rest`, new ones are already over."""
        self.now, self._earlier, self._at_rest = now, earlier or {}, at_rest
        self.look = theme.PLAIN
        self.actors: list[Actor] = []
        self.gauge: Actor | None = None  # shortens as the game's wait runs out
        self.lectern: Lectern | None = None
        self.sounds: list[tuple[float, str]] = []
        self.targets: list[tuple[Rect, BoxInput]] = []  # what a click or a touch there does
        self.beats: dict[Hashable, float] = {}
        self._moves: tuple[PlacedMotion, ...] = ()
        self._zoom, self._origin = 1.0, (0.0, 0.0)

    def beat(self, *key: Hashable, not_before: float = LONG_AGO) -> float:
        """When this came about. It keeps its time for as long as one scene after another asks for it."""
        new = LONG_AGO if self._at_rest else max(self.now, not_before)
        return self.beats.setdefault(key, self._earlier.get(key, new))

    def sound(self, at: float, name: str) -> None:
        self.sounds.append((at, name))

    def target(self, rect: Rect, meaning: BoxInput) -> None:
        self.targets.append((Rect(*self._placed(rect[:2]), rect.width * self._zoom, rect.height * self._zoom), meaning))

    def target_at(self, point: Point) -> BoxInput | None:
        return next((meant for rect, meant in self.targets if rect.holds(point)), None)

    def _placed(self, point: Point) -> Point:
        return self._origin[0] + point[0] * self._zoom, self._origin[1] + point[1] * self._zoom

    @contextmanager
    def shrunk(self, whole: Rect, into: Rect) -> Iterator[None]:
        """What is laid out in `whole` is drawn as large as fits `into`."""
        outer, zoom = (self._zoom, self._origin), min(into.width / whole.width, into.height / whole.height)
        self._origin = self._placed((into.centre[0] - whole.centre[0] * zoom, into.centre[1] - whole.centre[1] * zoom))
        self._zoom *= zoom
        yield
        self._zoom, self._origin = outer

    @contextmanager
    def moving(self, pivot: Point, *motions: Motion) -> Iterator[None]:
        outer = self._moves
        unfinished = [motion for motion in motions if motion.leaves or motion.end > self.now]
        self._moves = (*(PlacedMotion(motion, self._placed(pivot), self._zoom) for motion in unfinished), *outer)
        yield
        self._moves = outer

    def put(self, art: Art, centre: Point, *motions: Motion, writing: Writing | None = None) -> None:
        with self.moving(centre, *motions):
            if not any(move.motion.leaves and move.motion.end <= self.now for move in self._moves):
                self.actors.append(Actor(art, self._placed(centre), self._zoom, self._moves, writing))

    def panel(
        self, rect: Rect, colour: Colour | None = None, edge: Colour | None = None, radius: float = 22, lip: float = 0
    ) -> None:
        """The lip is a darker band along the bottom, which gives it thickness."""
        size = round(rect.width, 1), round(rect.height, 1)
        self.put(shapes.panel(*size, colour or self.look.panel, edge, radius, lip), rect.centre)

    def text(
        self,
        text: str,
        rect: Rect,
        size: float,
        colour: Colour = theme.PAPER,
        align: Align = "centre",
        face: Face = "display",
        *,
        shadow: bool = False,
    ) -> Rect:
        """Wrapped and shrunk as need be to stay inside the rectangle. Returns the part that it takes."""
        size = theme.type_size(size)
        if not text.strip():
            return around(rect.centre, 0, 0)
        text, own = rude.masked(text), profile(language())
        size, lines = typeset.fitted(text, size, face, round(rect.width, 1), round(rect.height, 1), own.line_breaks)
        step, widths = size * typeset.LINE_HEIGHT, [fonts.width(line, face) * size for line in lines]
        for number, (line, width) in enumerate(zip(lines, widths, strict=True)):
            x = rect.x + (rect.width - width) * _ALIGN[align] + width / 2
            y = rect.centre[1] + step * (number - (len(lines) - 1) / 2)
            art = lettering.line(line, size, face, colour, shadow, own.han_shapes)
            self.put(art, (x, y), writing=Writing(line, size * self._zoom, colour))
        left = rect.x + (rect.width - max(widths)) * _ALIGN[align]
        return Rect(left, rect.centre[1] - step * len(lines) / 2, max(widths), step * len(lines))

    @property
    def rests_at(self) -> float:
        return max((move.motion.end for actor in self.actors for move in actor.moves), default=LONG_AGO)
