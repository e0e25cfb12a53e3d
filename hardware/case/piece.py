"""One thing in the assembled box, in its place."""

from dataclasses import dataclass, replace

from manifold3d import CrossSection, Manifold

from hardware.case.solids import Facing, Point, mount, rod

Colour = tuple[int, int, int]

NAVY, CREAM, PLYWOOD, GREY = (70, 84, 176), (246, 238, 218), (216, 178, 124), (122, 126, 130)
GOLD, SKY, RED, GREEN = (255, 196, 50), (96, 190, 250), (222, 48, 66), (24, 140, 78)
BLACK, STEEL, WHITE = (36, 36, 42), (186, 190, 198), (252, 252, 250)

AS_IT_STANDS: Point = (0, 0, 0)
UPSIDE_DOWN: Point = (0, 180, 0)


@dataclass(frozen=True)
class Screw:
    name: str
    diameter: float
    length: float
    head: tuple[float, float]  # across, and high
    pilot: float  # the hole in which it cuts its own thread

    def at(self, seat: Point, facing: Facing) -> "Piece":
        """With the underside of its head on `seat`."""
        solid = rod(self.head[0], (0, self.head[1])) + rod(self.diameter, (-self.length, 0.1))
        return Piece(self.name, mount(solid, seat, facing), STEEL, fixing=Fixing(self, seat, facing))


M2 = Screw("Screw, M2 x 6", 2, 6, (3.8, 1.6), 1.7)
M2_5 = Screw("Screw, M2.5 x 8", 2.5, 8, (4.6, 2), 2.2)
M3 = Screw("Screw, M3 x 16", 3, 16, (5.6, 2.4), 2.7)
M3_CLEARANCE = 3.4


@dataclass(frozen=True)
class Fixing:
    screw: Screw
    seat: Point
    facing: Facing


@dataclass(frozen=True, eq=False)
class Piece:
    name: str  # of its file, or of its line in the parts list
    solid: Manifold
    colour: Colour
    print_turn: Point | None = None  # if it can be printed: the degrees about x, y and z that lay it on the bed
    outline: CrossSection | None = None  # if it can be cut from sheet
    fixing: Fixing | None = None  # if it is a screw

    @property
    def made(self) -> bool:
        return self.print_turn is not None or self.outline is not None

    def moved(self, by: Point, turn: Point = AS_IT_STANDS) -> "Piece":
        """For a picture: turned about the origin, and then shifted."""
        return replace(self, solid=self.solid.rotate(turn).translate(by), fixing=None)

    def on_the_bed(self) -> Manifold:
        turned = self.solid.rotate(self.print_turn or AS_IT_STANDS)
        left, front, bottom, right, rear, _ = turned.bounding_box()
        return turned.translate((-(left + right) / 2, -(front + rear) / 2, -bottom))
