"""A seat's pod, about its own middle and facing -y. Its shell prints on its top."""

import math

from manifold3d import Manifold

from hardware.case import bought, fittings
from hardware.case.fittings import PANEL
from hardware.case.layout import WALL
from hardware.case.lettering import engraving
from hardware.case.piece import AS_IT_STANDS, BLACK, CREAM, GOLD, M3, M3_CLEARANCE, NAVY, SKY, STEEL, UPSIDE_DOWN, Piece
from hardware.case.sizes import Sizes
from hardware.case.solids import (
    Point,
    about,
    bevelled,
    block,
    circle,
    merged,
    mount,
    polygon,
    prism,
    rectangle,
    rod,
    union,
)

LENGTH, DEPTH, HEIGHT = 110, 84, 48
BUTTONS = ((bought.LARGE_BUTTON, GOLD, -24), (bought.SMALL_BUTTON, SKY, 26))
BUTTONS_Y, LABEL_Y = -4, 27
SOCKET: Point = (0, DEPTH / 2, HEIGHT / 2)
OUTLINE = rectangle(about(0, LENGTH), about(0, DEPTH), 8)
_POSTS = tuple((x * (LENGTH / 2 - 6.5), y * (DEPTH / 2 - 6.5)) for x in (-1, 1) for y in (-1, 1))
_RIB = 3  # x: it carries a slam from the top to the middle foot
_KNOBS: tuple[Point, ...] = tuple((x, -DEPTH / 2, HEIGHT / 2) for x in (-21, 21))


def lettering() -> Manifold:
    """Each number stands in the middle of its sixth of the knob's travel."""
    angles = [math.radians((step - 2.5) / 6 * bought.KNOB_TRAVEL) for step in range(6)]
    scale = union(engraving(str(n), 5, 14 * math.sin(a), 14 * math.cos(a)) for n, a in enumerate(angles, 1))
    return union(mount(scale, at, "front") for at in _KNOBS)


def _cheeks() -> list[Manifold]:
    """They hide the knobs from the neighbours."""
    side = polygon([(1, 0), (-22, 0), (-22, HEIGHT - 12), (-10, HEIGHT), (1, HEIGHT)])
    cheek = prism(side + rectangle((0, 2), (0, HEIGHT)), about(0, 4))
    return [mount(cheek, (x * (LENGTH / 2 - 10.5), -DEPTH / 2, 0), "right") for x in (-1, 1)]


def _shell(sizes: Sizes, knobs: bool) -> Manifold:
    inside = block(about(0, LENGTH - 2 * WALL), about(0, DEPTH - 2 * WALL), (-1, HEIGHT - PANEL), 8 - WALL)
    solids = [bevelled(OUTLINE, (0, HEIGHT), 0, 2) - inside, block(about(_RIB, 4), (-24, 16), (0, HEIGHT - 1))]
    solids += [rod(9, (0, HEIGHT - 2), *place) for place in _POSTS]
    holes = [mount(fittings.round_hole(kind.hole, sizes.fit), (x, BUTTONS_Y, HEIGHT)) for kind, _, x in BUTTONS]
    holes += [mount(fittings.de9_hole(), SOCKET, "rear"), *(rod(M3.pilot, (-1, 15), *place) for place in _POSTS)]
    if knobs:
        solids += _cheeks()
        holes += [mount(fittings.round_hole(bought.KNOB_BUSH, 2 * sizes.fit), at, "front") for at in _KNOBS]
        holes.append(lettering())
    return union(solids) - union(holes)


def pod(sizes: Sizes, knobs: bool) -> list[Piece]:
    floor = OUTLINE - merged(circle(M3_CLEARANCE, *place) for place in _POSTS)
    feet = [(_RIB, BUTTONS_Y), *((x * (LENGTH / 2 - 18), y * (DEPTH / 2 - 9)) for x in (-1, 1) for y in (-1, 1))]
    pieces = [
        Piece("pod-shell-with-knobs" if knobs else "pod-shell", _shell(sizes, knobs), CREAM, UPSIDE_DOWN),
        Piece("pod-floor", prism(floor, (-sizes.sheet, 0)), NAVY, AS_IT_STANDS, floor),
        Piece("DE-9 plug", mount(fittings.de9(), SOCKET, "rear"), STEEL),
    ]
    pieces += [Piece(kind.name, mount(fittings.button(kind), (x, BUTTONS_Y, HEIGHT)), c) for kind, c, x in BUTTONS]
    pieces += [Piece("Rubber foot", mount(fittings.foot(), (*place, -sizes.sheet), "down"), BLACK) for place in feet]
    pieces += [M3.at((*place, -sizes.sheet), "down") for place in _POSTS]
    return pieces + [Piece("Knob", mount(fittings.knob(), at, "front"), BLACK) for at in _KNOBS if knobs]
