"""The base: a floor that carries the boards, and a shell that comes down over it and holds the mast.

The shell prints on its top, so each opening for the Pi is a notch with nothing to bridge. Here y is from its front.
"""

from manifold3d import Manifold

from hardware.case import boards, bought, fittings
from hardware.case.bought import Pi
from hardware.case.fittings import PANEL
from hardware.case.layout import BASE_DEPTH, BASE_HEIGHT, BASE_LENGTH, MAST_FOOT, NUT_WALL, SLEEVE_WALL, WALL, Layout
from hardware.case.lettering import engraving
from hardware.case.piece import (
    AS_IT_STANDS,
    BLACK,
    CREAM,
    GOLD,
    GREEN,
    M2,
    M2_5,
    M3,
    M3_CLEARANCE,
    NAVY,
    RED,
    STEEL,
    UPSIDE_DOWN,
    Piece,
)
from hardware.case.solids import Point, about, bevelled, block, mount, prism, rectangle, rod, union

FLOOR = 3
POSTS = tuple((x, y) for x in (-94, 30) for y in (6, BASE_DEPTH - 6))
OUTLINE = rectangle(about(0, BASE_LENGTH), (0, BASE_DEPTH), 5)
SEAT_SOCKETS = tuple((x, z) for z in (51, 32, 13) for x in (-36, -72))  # seat 1 is top left, seen from behind
BUTTONS = (
    ("ROLL", bought.LARGE_BUTTON, RED, -62, 36),
    ("BACK", bought.SMALL_BUTTON, CREAM, -14, 31),
    ("POWER", bought.POWER_BUTTON, STEEL, 80, 76),
)
LAMPS = (("READY", GREEN, 28), ("LOOK", GOLD, 54), ("OBJECT", RED, 80))
LAMPS_Y = 20

_PI_CORNER: Point = (BASE_LENGTH / 2 - WALL - 1, WALL + 1, FLOOR + 6)
_PERFBOARD_CORNER: Point = (-90, 12, FLOOR + 4)
_PI_SCREWS = tuple((_PI_CORNER[0] - y, _PI_CORNER[1] + x) for x, y in bought.PI_HOLES)
_PERFBOARD_SCREWS = tuple((_PERFBOARD_CORNER[0] + x, _PERFBOARD_CORNER[1] + y) for x, y in bought.PERFBOARD_HOLES)
_CLAMP: Point = (0, BASE_DEPTH, (MAST_FOOT + BASE_HEIGHT) / 2)


def at_the_pi(layout: Layout, solid: Manifold) -> Manifold:
    """The Pi lies across the right end: its card to the front, power and HDMI to the right, and USB to the rear."""
    return solid.rotate((0, 0, 90)).translate(_PI_CORNER).translate((0, layout.base_front, 0))


def floor(layout: Layout, pi: Pi) -> list[Piece]:
    front, (_, _, pi_z), (left, near, board_z) = layout.base_front, _PI_CORNER, _PERFBOARD_CORNER
    stands = [rod(bought.PI_PAD, (1, pi_z), *place) for place in _PI_SCREWS]
    stands += [rod(5, (1, board_z), *place) for place in _PERFBOARD_SCREWS]
    holes = [rod(M2_5.pilot, (1, pi_z + 1), *place) for place in _PI_SCREWS]
    holes += [rod(M2.pilot, (1, board_z + 1), *place) for place in _PERFBOARD_SCREWS]
    holes += [rod(M3_CLEARANCE, (-1, FLOOR + 1), *place) for place in POSTS]
    holes.append(block(about(_PI_CORNER[0] - bought.PI_CARD, 22), (-9, 12), (-1, FLOOR + 1), 5))
    plate = union([prism(OUTLINE, (0, FLOOR)), *stands]) - union(holes)
    return [
        Piece("base-floor", plate.translate((0, front, 0)), NAVY, AS_IT_STANDS),
        *(piece.moved(_PI_CORNER, (0, 0, 90)).moved((0, front, 0)) for piece in boards.pi(pi)),
        *(piece.moved((left, front + near, board_z)) for piece in boards.perfboard()),
        *(M2_5.at((x, front + y, pi_z + bought.PI_BOARD[2]), "up") for x, y in _PI_SCREWS),
        *(M2.at((x, front + y, board_z + bought.PERFBOARD[2]), "up") for x, y in _PERFBOARD_SCREWS),
    ]


def _openings_for_the_pi() -> Manifold:
    """One set of notches suits both models."""
    (right, front, z), end = _PI_CORNER, BASE_LENGTH / 2
    notches = [
        mount(block((front + 3.5, front + 60.5), (-9, z + 10.5), (-WALL - 0.5, 1), 3), (end, 0, 0), "right"),
        mount(block((-right, -right + 56.5), (-9, z + 21), (-WALL - 0.5, 1), 2), (0, BASE_DEPTH, 0), "rear"),
        mount(block((right - 40, right - 12), (-9, z + 11), (-WALL - 0.5, 1), 4), (0, 0, 0), "front"),
    ]
    vent = block(about(0, 2.5), (28, 54), (-WALL - 0.5, 1), 1.2)
    vents = [mount(vent, (end, y, 0), "right") for y in range(16, 80, 6)]
    vents += [block(about(x, 2.5), (31, 56), (BASE_HEIGHT - PANEL - 1, BASE_HEIGHT + 1), 1.2) for x in range(42, 91, 6)]
    return union(notches + vents)


def _mast_socket(layout: Layout) -> tuple[Manifold, Manifold]:
    """What to add and what to take away. Its front is open below a collar, for the ribbon's slack."""
    bore, inner = 2 * layout.half_bore, layout.sizes.tube - 2 * WALL
    y = BASE_DEPTH - NUT_WALL - layout.half_bore
    outer = about(0, bore + 2 * SLEEVE_WALL)
    sleeve = block(outer, (y + outer[0], BASE_DEPTH - 1), (FLOOR, BASE_HEIGHT - 1))
    hollows = [
        block(about(0, bore), about(y, bore), (MAST_FOOT, BASE_HEIGHT + 1)),
        block(about(0, inner), (y + outer[0] - 1, y + inner / 2), (0, MAST_FOOT + 14)),
        mount(fittings.clamp_hole(layout.sizes.fit), _CLAMP, "rear"),
    ]
    return sleeve, union(hollows)


def lettering() -> Manifold:
    top = [engraving("Tallybox", 9, -58, 72), *(engraving(name, 4, x, LAMPS_Y - 9) for name, _, x in LAMPS)]
    top += [engraving(name, 4 if kind.hole < 20 else 5.5, x, y - kind.rim / 2 - 6) for name, kind, _, x, y in BUTTONS]
    seats = [engraving(str(seat), 4, -x, z + 9.5) for seat, (x, z) in enumerate(SEAT_SOCKETS, 1)]
    return mount(union(top), (0, 0, BASE_HEIGHT)) + mount(union(seats), (0, BASE_DEPTH, 0), "rear")


def _shell(layout: Layout) -> Manifold:
    fit = layout.sizes.fit
    inside = prism(
        rectangle(about(0, BASE_LENGTH - 2 * WALL), (WALL, BASE_DEPTH - WALL), 2.6), (0, BASE_HEIGHT - PANEL)
    )
    sleeve, bore = _mast_socket(layout)
    posts = [rod(9, (FLOOR, BASE_HEIGHT - 2), *place) for place in POSTS]
    body = union([bevelled(OUTLINE, (FLOOR, BASE_HEIGHT), 0, 1.5) - inside, sleeve, *posts])

    top = [fittings.round_hole(kind.hole, fit).translate((x, y, BASE_HEIGHT)) for _, kind, _, x, y in BUTTONS]
    top += [fittings.round_hole(bought.LED, fit).translate((x, LAMPS_Y, BASE_HEIGHT)) for _, _, x in LAMPS]
    rear = [mount(fittings.de9_hole(), (x, BASE_DEPTH, z), "rear") for x, z in SEAT_SOCKETS]
    pilots = [rod(M3.pilot, (0, FLOOR + 14), *place) for place in POSTS]
    return body - union([bore, _openings_for_the_pi(), lettering(), *top, *rear, *pilots])


def shell(layout: Layout) -> list[Piece]:
    pieces = [Piece("base-shell", _shell(layout), NAVY, UPSIDE_DOWN)]
    for _, kind, colour, x, y in BUTTONS:
        pieces.append(Piece(kind.name, mount(fittings.button(kind), (x, y, BASE_HEIGHT)), colour))
    pieces += [Piece("LED", mount(fittings.led(), (x, LAMPS_Y, BASE_HEIGHT)), colour) for _, colour, x in LAMPS]
    pieces += [Piece("DE-9 socket", mount(fittings.de9(), (x, BASE_DEPTH, z), "rear"), STEEL) for x, z in SEAT_SOCKETS]
    pieces.append(Piece("Thumb screw", mount(fittings.clamp(), _CLAMP, "rear"), BLACK))
    return [piece.moved((0, layout.base_front, 0)) for piece in pieces]


def seat_plugs(layout: Layout) -> list[Manifold]:
    return [mount(fittings.de9_plug(), (x, layout.base_front + BASE_DEPTH, z), "rear") for x, z in SEAT_SOCKETS]
