"""Colours and the places of things. Lengths are on a 1920 x 1080 screen, whatever the real one is."""

from typing import NamedTuple

Colour = tuple[int, int, int]

NIGHT: Colour = (13, 18, 38)
PANEL: Colour = (28, 37, 70)
RAISED: Colour = (45, 58, 102)
PAPER: Colour = (246, 244, 236)
MUTED: Colour = (176, 187, 219)
GOLD: Colour = (255, 203, 71)
SKY: Colour = (116, 205, 255)
GOOD: Colour = (120, 226, 156)
BAD: Colour = (255, 150, 140)
PLAYERS: tuple[Colour, ...] = (
    *((255, 138, 101), (100, 200, 255), (170, 225, 100), (240, 150, 235)),
    *((255, 220, 100), (110, 230, 205), (180, 165, 255), (235, 235, 235)),
)
DIAL = {"large": GOLD, "small": SKY}


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, x: float, y: float) -> "Box":
        return Box(self.x + x, self.y + y, self.width - 2 * x, self.height - 2 * y)

    def square(self, side: float) -> "Box":
        return self.inset((self.width - side) / 2, (self.height - side) / 2)

    def cut_left(self, width: float, gap: float = 0) -> tuple["Box", "Box"]:
        return self._replace(width=width), self._replace(x=self.x + width + gap, width=self.width - width - gap)

    def cut_right(self, width: float, gap: float = 0) -> tuple["Box", "Box"]:
        return self.cut_left(self.width - width - gap, gap)

    def cut_top(self, height: float, gap: float = 0) -> tuple["Box", "Box"]:
        return self._replace(height=height), self._replace(y=self.y + height + gap, height=self.height - height - gap)

    def cut_bottom(self, height: float, gap: float = 0) -> tuple["Box", "Box"]:
        return self.cut_top(self.height - height - gap, gap)

    def columns(self, count: int, gap: float = 0, widest: float = 1920) -> list["Box"]:
        width = min((self.width - gap * (count - 1)) / max(count, 1), widest)
        return [self._replace(x=self.x + n * (width + gap), width=width) for n in range(count)]

    def rows(self, count: int, gap: float = 0, tallest: float = 1080) -> list["Box"]:
        height = min((self.height - gap * (count - 1)) / max(count, 1), tallest)
        return [self._replace(y=self.y + n * (height + gap), height=height) for n in range(count)]

    def grid(self, count: int, across: int, gap: float, tallest: float = 1080) -> list["Box"]:
        rows = self.rows(-(-count // across), gap, tallest)
        return [cell for row in rows for cell in row.columns(across, gap)][:count]


SCREEN = Box(0, 0, 1920, 1080)
SAFE = SCREEN.inset(96, 54)  # TVs may crop 5% from each edge
CORNERS = Box(96, 54, 1728, 48)
TITLE = Box(96, 104, 1728, 100)
LINE = Box(96, 204, 1728, 60)
BODY = Box(96, 284, 1728, 616)
WAIT_BAR = Box(96, 914, 1728, 8)
FOOTER = Box(96, 936, 1728, 90)
