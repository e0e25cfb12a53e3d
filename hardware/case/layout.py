"""Where the lens, the light and the mast must stand, given the tray. It needs Python's own library alone."""

import math
from dataclasses import dataclass, field

from hardware.case.bought import CAMERAS, FELT, LARGE_DIE, MODULE_3, RIBBON_LENGTHS
from hardware.case.sizes import Sizes

AIM_MARGIN = 10  # of view outside the rim, all round
GLARE_MARGIN = math.radians(10)  # for faces that are not quite flat, and a strip that is not a line
CLOTH_GAP = 50  # between the tray and the base

WALL = 2.4  # six lines of a 0.4 mm nozzle
BASE_LENGTH, BASE_DEPTH, BASE_HEIGHT = 200, 92, 67
SLEEVE_WALL, NUT_WALL = 3, 7  # one wall of each sleeve is thick enough to hold a nut
SOCKET = 36  # how far a tube goes into a sleeve
MAST_FOOT = 27  # the height at which the mast ends, inside the base
LIGHT_LENGTH, LIGHT_REACH = 200, 7  # the strip, and how far it stands before its sleeve
POD_LABEL = 90, 15

_LOWEST_LENS, _HIGHEST_LIGHT, _LIGHT_BELOW_LENS = 260, 250, 90  # so that each tube fits its sleeves and the bed
_RIBBON_TAIL = 30  # hangs out of the mast's foot, to be coupled


@dataclass(frozen=True)
class Layout:
    """A height is above the felt, and a z is above the deck."""

    sizes: Sizes = field(default_factory=Sizes)

    @property
    def rim(self) -> tuple[float, float]:
        """The outside of the tray."""
        return self.sizes.tray_length + 2 * self.sizes.sheet, self.sizes.tray_width + 2 * self.sizes.sheet

    @property
    def lens_height(self) -> int:
        """The lowest, for the largest dice in the picture, from which either camera sees the whole rim."""
        needed = [side + 2 * AIM_MARGIN for side in self.rim]
        shares = (need / seen for camera in CAMERAS for need, seen in zip(needed, camera.view(1), strict=True))
        return max(_LOWEST_LENS, math.ceil((self.sizes.tray_wall + max(shares)) / 10) * 10)

    @property
    def light_height(self) -> int:
        return min(self.lens_height - _LIGHT_BELOW_LENS, _HIGHEST_LIGHT)

    @property
    def half_bore(self) -> float:
        return self.sizes.tube / 2 + self.sizes.fit

    @property
    def mast_y(self) -> int:
        """The nearest that keeps the light's reflection off the lens, the base out of view, and room for the cloth."""
        half = self.sizes.tray_width / 2
        mirrored = math.atan(half / (self.lens_height - LARGE_DIE))  # by the top of a die at the wall
        light = half + (self.light_height - LARGE_DIE) * math.tan(mirrored + GLARE_MARGIN)
        seen = max(camera.view(self.board_z - camera.depth)[1] / 2 for camera in CAMERAS)
        front = max(seen, self.rim[1] / 2 + CLOTH_GAP)
        return math.ceil(max(light + self._light_before_mast, front + self._mast_behind_front))

    @property
    def light_y(self) -> float:
        return self.mast_y - self._light_before_mast

    @property
    def base_front(self) -> float:
        return self.mast_y - self._mast_behind_front

    @property
    def board_z(self) -> float:
        """The back of the camera's board."""
        return FELT + self.lens_height + MODULE_3.depth

    @property
    def arm_z(self) -> float:
        """The arm's axis, low enough for the ribbon to run straight into it."""
        return self.board_z - 8

    @property
    def ribbon(self) -> int:
        """The shortest stock ribbon that reaches from the camera to below the mast's foot."""
        needed = (self.mast_y - 20) + (self.arm_z - MAST_FOOT) + _RIBBON_TAIL
        return next(length for length in RIBBON_LENGTHS if length >= needed)

    @property
    def _light_before_mast(self) -> float:
        return self.half_bore + SLEEVE_WALL + LIGHT_REACH

    @property
    def _mast_behind_front(self) -> float:
        return BASE_DEPTH - NUT_WALL - self.half_bore
