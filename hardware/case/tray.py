"""The flat parts: a deck that is the tray's floor and carries the base, four walls, and a lid."""

from manifold3d import CrossSection

from hardware.case import base, fittings
from hardware.case.bought import FELT
from hardware.case.layout import BASE_DEPTH, BASE_LENGTH, Layout
from hardware.case.piece import BLACK, GREY, M3, M3_CLEARANCE, PLYWOOD, Piece
from hardware.case.solids import Facing, Point, Span, about, block, circle, merged, mount, polygon, prism, rectangle

_LEDGE = 5  # of deck outside the walls: the rim hides it from the lens, so set-up finds the rim
_TAB = 20


def _tabs(length: float) -> list[Span]:
    return [about(share * length, _TAB) for share in (-0.33, 0, 0.33)]


def _flat(layout: Layout, name: str, outline: CrossSection, at: Point, facing: Facing = "up") -> Piece:
    """`at` is on its outer face."""
    return Piece(name, mount(prism(outline, (-layout.sizes.sheet, 0)), at, facing), PLYWOOD, outline=outline)


def deck(layout: Layout) -> list[Piece]:
    sizes, front = layout.sizes, layout.base_front
    x, y = (side / 2 + _LEDGE for side in layout.rim)
    neck = [(x, y - 5), (x, y), (BASE_LENGTH / 2, front), (BASE_LENGTH / 2, front + 5)]
    shape = rectangle((-x, x), (-y, y), 5) + base.OUTLINE.translate((0, front))
    shape += polygon([*neck, *((-across, along) for across, along in reversed(neck))])
    long, wide = (sizes.tray_length + sizes.sheet) / 2, (sizes.tray_width + sizes.sheet) / 2
    holes = [rectangle(tab, about(side * wide, sizes.sheet)) for tab in _tabs(sizes.tray_length) for side in (-1, 1)]
    holes += [rectangle(about(side * long, sizes.sheet), tab) for tab in _tabs(sizes.tray_width) for side in (-1, 1)]
    holes += [circle(M3_CLEARANCE, across, front + along) for across, along in base.POSTS]
    feet: list[Span] = [(0, 0), *((a * (x - 16), b * (y - 16)) for a in (-1, 1) for b in (-1, 1))]
    feet += [(across, front + along) for across in (-80, 88) for along in (10, BASE_DEPTH - 10)]
    return [
        _flat(layout, "deck", shape - merged(holes), (0, 0, 0)),
        *(Piece("Rubber foot", mount(fittings.foot(), (*place, -sizes.sheet), "down"), BLACK) for place in feet),
        *(M3.at((across, front + along, -sizes.sheet), "down") for across, along in base.POSTS),
    ]


def walls(layout: Layout) -> list[Piece]:
    """Their tabs go through the deck, and a finger on each short wall goes through the long ones."""
    sizes, (length, width) = layout.sizes, layout.rim
    height = FELT + sizes.tray_wall
    finger = about(height / 2, height / 3)

    def wall(span: float, inside: float) -> CrossSection:
        tabs = [rectangle(tab, (-sizes.sheet, 1)) for tab in _tabs(inside)]
        return merged([rectangle(about(0, span), (0, height)), *tabs])

    notches = [rectangle(about(side * length / 2, 2 * sizes.sheet), finger) for side in (-1, 1)]
    long = wall(length, sizes.tray_length) - merged(notches)
    short = wall(sizes.tray_width, sizes.tray_width) + rectangle(about(0, width), finger)
    return [
        *(_flat(layout, "long-wall", long, (0, y, 0), "rear") for y in (sizes.sheet - width / 2, width / 2)),
        *(_flat(layout, "short-wall", short, (x, 0, 0), "right") for x in (sizes.sheet - length / 2, length / 2)),
        Piece("Felt", block(about(0, sizes.tray_length), about(0, sizes.tray_width), (0, FELT)), GREY),
    ]


def lid(layout: Layout) -> list[Piece]:
    """Two sheets glued together. The lower one drops inside the walls."""
    sizes, (length, width) = layout.sizes, layout.rim
    rim = FELT + sizes.tray_wall
    top = rectangle(about(0, length + 6), about(0, width + 6), 5)
    inner = rectangle(about(0, sizes.tray_length - 1), about(0, sizes.tray_width - 1), 3)
    return [_flat(layout, "lid", top, (0, 0, rim + sizes.sheet)), _flat(layout, "lid-inner", inner, (0, 0, rim))]
