"""Simple shapes, and ways to place them."""

from collections.abc import Iterable, Sequence
from typing import Literal

import numpy as np
from manifold3d import CrossSection, Manifold, OpType

Span = tuple[float, float]
Point = tuple[float, float, float]
Facing = Literal["up", "down", "front", "rear", "right"]

# Where a panel's x, y and z go. Its z points out of it, and lettering on it reads from outside.
AXES: dict[Facing, tuple[Point, Point, Point]] = {
    "up": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "down": ((1, 0, 0), (0, -1, 0), (0, 0, -1)),
    "front": ((1, 0, 0), (0, 0, 1), (0, -1, 0)),
    "rear": ((-1, 0, 0), (0, 0, 1), (0, 1, 0)),
    "right": ((0, 1, 0), (0, 0, 1), (1, 0, 0)),
}


def about(middle: float, length: float) -> Span:
    return middle - length / 2, middle + length / 2


def polygon(points: Sequence[Span]) -> CrossSection:
    return CrossSection.even_odd([np.array(points, float)])


def circle(diameter: float, x: float = 0, y: float = 0) -> CrossSection:
    sides = 64 if diameter > 10 else 24
    return CrossSection.circle(diameter / 2, sides).translate((x, y))


def rectangle(x: Span, y: Span, radius: float = 0) -> CrossSection:
    if not radius:
        return CrossSection.square((x[1] - x[0], y[1] - y[0])).translate((x[0], y[0]))
    corners = [(a, b) for a in (x[0] + radius, x[1] - radius) for b in (y[0] + radius, y[1] - radius)]
    return CrossSection.batch_hull([CrossSection.circle(radius, 32).translate(corner) for corner in corners])


def merged(shapes: Iterable[CrossSection]) -> CrossSection:
    return CrossSection.batch_boolean(list(shapes), OpType.Add)


def union(solids: Iterable[Manifold]) -> Manifold:
    return Manifold.batch_boolean(list(solids), OpType.Add)


def prism(shape: CrossSection, z: Span) -> Manifold:
    return shape.extrude(z[1] - z[0]).translate((0, 0, z[0]))


def block(x: Span, y: Span, z: Span, radius: float = 0) -> Manifold:
    return prism(rectangle(x, y, radius), z)


def rod(diameter: float, z: Span, x: float = 0, y: float = 0) -> Manifold:
    return prism(circle(diameter, x, y), z)


def bevelled(shape: CrossSection, z: Span, below: float, above: float) -> Manifold:
    """A convex prism whose lower and upper edges are cut off at 45 degrees."""
    ends = [(below, (z[0], z[1] - above)), (above, (z[0] + below, z[1])), (0, (z[0] + below, z[1] - above))]
    return Manifold.batch_hull([prism(shape.offset(-inset) if inset else shape, span) for inset, span in ends])


def mount(solid: Manifold, at: Point, facing: Facing = "up") -> Manifold:
    """Moves what was drawn on the plane z = 0 to a panel's outer face."""
    return solid.transform(np.array([*AXES[facing], at], float).T)
