"""The stand in millimetres, from the cameras' views and the reader's needs. Heights are from the tray's floor."""

import math
from dataclasses import dataclass


@dataclass(frozen=True)
class Camera:
    name: str
    degrees: tuple[float, float]  # along the picture, and across it
    pixels: tuple[int, int]  # of the uncropped mode that the console takes

    def view(self, distance: float) -> tuple[float, float]:
        along, across = (2 * distance * math.tan(math.radians(angle / 2)) for angle in self.degrees)
        return along, across


CAMERAS = (Camera("Module 3", (66, 41), (2304, 1296)), Camera("Module 2", (62.2, 48.8), (1640, 1232)))

LARGE_DIE, SMALL_DIE = 16, 12
TRAY_LENGTH, TRAY_WIDTH, WALL = 240, 160, 35
LIGHT_HEIGHT = 220
AIM_MARGIN = 10  # of view outside the rim, all round
GLARE_MARGIN = math.radians(10)  # for faces that are not quite flat, and a strip that is not a line


def _round_up(length: float) -> int:
    return math.ceil(length / 10) * 10


def _lens_height() -> int:
    """The lowest, for the largest dice in the picture, from which either camera sees the whole rim."""
    needed = (TRAY_LENGTH + 2 * AIM_MARGIN, TRAY_WIDTH + 2 * AIM_MARGIN)
    shares = (need / seen for camera in CAMERAS for need, seen in zip(needed, camera.view(1), strict=True))
    return _round_up(WALL + max(shares))


LENS_HEIGHT = _lens_height()
# From the upright: the ray from the lens to a die at the wall, which its top face mirrors.
MIRROR_ANGLE = math.atan(TRAY_WIDTH / 2 / (LENS_HEIGHT - LARGE_DIE))
# From the middle of the tray. A light any nearer would shine in that face.
LIGHT_OFFSET = _round_up(TRAY_WIDTH / 2 + (LIGHT_HEIGHT - LARGE_DIE) * math.tan(MIRROR_ANGLE + GLARE_MARGIN))
