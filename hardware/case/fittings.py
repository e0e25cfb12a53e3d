"""Bought parts that go through a panel, and their holes. Each is drawn with the panel's outer face on z = 0."""

import math

from manifold3d import CrossSection, Manifold

from hardware.case import bought
from hardware.case.bought import Button
from hardware.case.layout import NUT_WALL, WALL
from hardware.case.solids import about, bevelled, block, circle, merged, prism, rectangle, rod, union

PANEL = 3  # snap-in arcade buttons grip 2 to 4 mm
FOOT_HEIGHT = 4
_THROUGH = (-PANEL - 0.5, 1)
_DE9_POSTS = about(0, bought.DE9_PITCH)


def round_hole(diameter: float, fit: float) -> Manifold:
    """Printed holes come out a little small, so one `fit` on the diameter leaves a snug hole."""
    return rod(diameter + fit, _THROUGH)


def button(kind: Button) -> Manifold:
    """With the nut of a screw-in button, which takes more room than a snap-in one."""
    rim = bevelled(circle(kind.rim), (0, 3), 0, 1)
    plunger = bevelled(circle(kind.hole * 0.8), (0, 3 + kind.hole / 7), 0, 1.2)
    body = rod(kind.hole, (-kind.depth / 2, 1)) + rod(kind.nut, (-PANEL - 6, -PANEL))
    return union([rim, plunger, body, block(about(0, 10), about(0, 6), (-kind.depth, -1))])


def led() -> Manifold:
    dome = Manifold.sphere(bought.LED / 2 - 0.05, 24).translate((0, 0, 2.5))
    body = rod(bought.LED, (-PANEL - 0.5, 2.5)) + rod(5.8, (-PANEL - 1, -PANEL))
    return union([dome, body, block(about(0, 4), about(0, 2), (-20, -PANEL))])


def de9_hole() -> Manifold:
    width, height = bought.DE9_CUTOUT
    posts = [circle(bought.DE9_HOLE, x) for x in _DE9_POSTS]
    return prism(merged([rectangle(about(0, width), about(0, height), 2), *posts]), _THROUGH)


def de9() -> Manifold:
    """With its two jack posts and their nuts, and room behind for the soldered wires."""
    width, height, thick = bought.DE9_FLANGE
    flange = block(about(0, width), about(0, height), (0, thick), 1)
    shell = CrossSection.batch_hull([circle(4, x * (6 + y / 4), y) for x in (-1, 1) for y in (-2.2, 2.2)])
    hollow = prism(shell.offset(-0.7), (4, 8))
    behind = block(about(0, 19.3), about(0, 10.8), (-4, 0.1), 2.5) + block(about(0, 14), about(0, 6), (-20, 0))
    posts = [rod(5, (0.1, 6), x) + rod(2.8, (-7, 1), x) + rod(5.4, (-WALL - 2, -WALL), x) for x in _DE9_POSTS]
    return union([flange, prism(shell, (0.1, 7)) - hollow, behind, *posts])


def de9_plug() -> Manifold:
    width, height, length = bought.DE9_PLUG
    return bevelled(rectangle(about(0, width), about(0, height), 3), (7, 7 + length), 0, 5)


def knob() -> Manifold:
    cap = bevelled(circle(15), (2, 17), 0, 1.5) - block(about(0, 1.2), (1, 8), (16, 18))
    body = rod(17, (-WALL - 10, -WALL)) + block(about(0, 15), (-18, 0), (-WALL - 4, -WALL - 1))
    return union([cap, rod(bought.KNOB_BUSH, (-WALL - 1, 3)), body])


def _hexagon(across_flats: float) -> CrossSection:
    """With a corner at the top, so that it prints in an upright wall."""
    return CrossSection.circle(across_flats / math.sqrt(3), 6).rotate(90)


def clamp_hole(fit: float) -> Manifold:
    """The nut goes in from the bore, so that tightening the screw pulls it home."""
    flats, thick = bought.M4_NUT
    return rod(4.5, (-NUT_WALL - 0.1, 1)) + prism(_hexagon(flats + fit), (-NUT_WALL - 0.1, -NUT_WALL + thick + 0.3))


def clamp() -> Manifold:
    """A thumb screw and its nut. It presses on the outside of a tube, so it cannot touch the ribbon."""
    flats, thick = bought.M4_NUT
    nut = prism(_hexagon(flats), (-NUT_WALL + 0.3, -NUT_WALL + 0.3 + thick))
    knurls = merged(circle(2.4, 7.6, 0).rotate(angle) for angle in range(0, 360, 30))
    return union([nut, rod(4, (-NUT_WALL, 4)), prism(circle(14) - knurls, (10 - NUT_WALL, 15 - NUT_WALL))])


def foot() -> Manifold:
    return bevelled(circle(12), (0, FOOT_HEIGHT), 0, 1)
