"""The maker's files: an STL for each printed part, lying as it prints, and an SVG for each flat one."""

import numpy as np
from manifold3d import JoinType
from trimesh import Trimesh

from hardware.case.piece import Piece
from hardware.case.sizes import Sizes

_SLIVER = 0.001  # STL's short numbers would collapse an edge as small as this, and open the mesh
_MARGIN = 2


def stl(piece: Piece) -> bytes:
    mesh = piece.on_the_bed().as_original().simplify(_SLIVER).to_mesh64()
    return bytes(Trimesh(mesh.vert_properties[:, :3], mesh.tri_verts, process=False).export(file_type="stl"))


def svg(piece: Piece, sizes: Sizes) -> bytes:
    """One unit is a millimetre. The line lies half a kerf outside the part, and holes come first."""
    assert piece.outline
    shape = piece.outline.offset(sizes.kerf / 2, JoinType.Miter)
    left, bottom, right, top = shape.bounds()
    width, height = right - left + 2 * _MARGIN, top - bottom + 2 * _MARGIN
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:.2f}mm" height="{height:.2f}mm" '
        f'viewBox="0 0 {width:.2f} {height:.2f}" fill="none" stroke="#f00" stroke-width="0.1">',
        f"<title>{piece.name}, for {sizes.sheet:g} mm sheet and a kerf of {sizes.kerf:g} mm</title>",
    ]
    for contour in sorted(shape.to_polygons(), key=lambda points: float(np.ptp(points, axis=0).prod())):
        points = " ".join(f"{x - left + _MARGIN:.2f},{top - y + _MARGIN:.2f}" for x, y in contour)
        lines.append(f'<polygon points="{points}"/>')
    return "\n".join([*lines, "</svg>", ""]).encode()


def files(parts: dict[str, Piece], sizes: Sizes) -> dict[str, bytes]:
    printed = {f"print/{name}.stl": stl(piece) for name, piece in parts.items() if piece.print_turn is not None}
    return printed | {f"cut/{name}.svg": svg(piece, sizes) for name, piece in parts.items() if piece.outline}
