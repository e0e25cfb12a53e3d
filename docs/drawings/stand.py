"""The tray, the mast and the light, to scale, from the side and from above."""

import math

from drawings.sheet import BLUE, FAINT, GREEN, INK, ORANGE, PAPER, Point, Sheet
from hardware.case.bought import CAMERAS, LARGE_DIE, SMALL_DIE
from hardware.case.layout import LIGHT_LENGTH, Layout

_BOX = Layout()  # the wooden stand has its tray, lens and light where the printed box has them
TRAY_LENGTH, TRAY_WIDTH, WALL = _BOX.sizes.tray_length, _BOX.sizes.tray_width, _BOX.sizes.tray_wall
LENS_HEIGHT, LIGHT_HEIGHT, LIGHT_OFFSET = _BOX.lens_height, _BOX.light_height, round(_BOX.light_y)
MIRROR_ANGLE = math.atan(TRAY_WIDTH / 2 / (LENS_HEIGHT - LARGE_DIE))  # of the lens's ray to a die at the wall

_SCALE = 1.15  # pixels to the millimetre
_WOOD, _FELT, _GLOW, _GLARE = "#ead9bd", "#d5dbe3", "#ffd54a", "#fdeee0"
_COLOURS = (BLUE, GREEN)  # of each camera's view
_BOARD, _BATTEN, _STRIP, _CAMERA = 6, 20, 10, 25
_MAST = LIGHT_OFFSET + _STRIP  # its near face
_FRONT = TRAY_WIDTH / 2 + 20  # of the base
_BASE_LENGTH = TRAY_LENGTH + 40
_LENS_DROP = 15  # from the arm


class _View:
    """Millimetres, with the origin in the middle of the tray's floor, the mast to the left, and y upwards."""

    def __init__(self, sheet: Sheet, origin: Point) -> None:
        self.sheet, self._origin = sheet, origin

    def at(self, x: float, y: float) -> Point:
        return self._origin[0] + x * _SCALE, self._origin[1] - y * _SCALE

    def block(self, left: float, bottom: float, right: float, top: float, fill: str, colour: str = INK) -> None:
        self.sheet.box(*self.at(left, top), (right - left) * _SCALE, (top - bottom) * _SCALE, fill, colour)

    def dashes(self, colour: str, *points: Point) -> None:
        self.sheet.line(*(self.at(*point) for point in points), colour=colour, width=1.5, dashed=True)

    def dimension(self, start: Point, end: Point, out_to: float) -> None:
        """The distance across, or else up, whichever is greater, written on a line at `out_to`."""
        upright = abs(end[1] - start[1]) > abs(end[0] - start[0])
        ends = [self.at(out_to, y) if upright else self.at(x, out_to) for x, y in (start, end)]
        for point, (x, y) in zip((start, end), ends, strict=True):
            self.sheet.line(self.at(*point), (x, y), colour=FAINT, width=0.6)
            self.sheet.line((x - 4, y + 4), (x + 4, y - 4), width=1.5)
        self.sheet.line(*ends, width=1)
        x, y = (sum(pair) / 2 for pair in zip(*ends, strict=True))
        self.sheet.box(x - 16, y - 9, 32, 18, PAPER, "none")
        self.sheet.text(x, y + 5, f"{abs(end[upright] - start[upright]):g}", "middle", bold=True)


def _from_the_side(view: _View) -> None:
    half, arm = TRAY_WIDTH / 2, LENS_HEIGHT + _LENS_DROP
    reach = half + (arm - LARGE_DIE) * math.tan(MIRROR_ANGLE)
    glare = [(-half, LARGE_DIE), (-reach, arm), (reach, arm), (half, LARGE_DIE)]
    view.sheet.line(*(view.at(*corner) for corner in glare), colour="none", fill=_GLARE)
    view.sheet.text(*view.at(48, LENS_HEIGHT - 22), "a lamp in here\nshines in\nthe dice", colour=ORANGE)
    view.block(-_MAST - _BATTEN, -12, _FRONT, 0, _WOOD)
    view.block(-_MAST - _BATTEN, 0, -_MAST, arm, _WOOD)
    view.block(-_MAST - _BATTEN, arm, _BATTEN, arm + _BATTEN, _WOOD)
    for side in (-1, 1):
        view.block(min(side * half, side * (half + _BOARD)), 0, max(side * half, side * (half + _BOARD)), WALL, _FELT)
    for left, edge in ((-50, LARGE_DIE), (-15, SMALL_DIE), (25, LARGE_DIE), (55, SMALL_DIE)):
        view.block(left, 0, left + edge, edge, PAPER)
        view.sheet.dot(*view.at(left + edge / 2, edge / 2), 2)
    view.block(-_CAMERA / 2, arm - 6, _CAMERA / 2, arm, GREEN)
    view.block(-4, LENS_HEIGHT, 4, arm - 6, INK)
    for camera, colour in zip(CAMERAS, _COLOURS, strict=True):
        seen = camera.view(LENS_HEIGHT)[1] / 2
        view.dashes(colour, (-seen, 0), (0, LENS_HEIGHT), (seen, 0))
    view.sheet.dot(*view.at(-LIGHT_OFFSET, LIGHT_HEIGHT), _STRIP * _SCALE, _GLOW, INK)
    view.dashes(ORANGE, (-LIGHT_OFFSET + 6, LIGHT_HEIGHT - 8), (0, LARGE_DIE))
    view.sheet.text(*view.at(-_MAST + 6, LIGHT_HEIGHT - 65), "light", bold=True)
    view.sheet.line(view.at(-LIGHT_OFFSET, LIGHT_HEIGHT - 52), view.at(-LIGHT_OFFSET, LIGHT_HEIGHT - 12), width=0.6)
    view.sheet.text(*view.at(-18, LENS_HEIGHT - 2), "camera", "end", bold=True)
    view.dimension((6, LENS_HEIGHT), (_FRONT, 0), 185)
    view.dimension((half + _BOARD, WALL), (half + _BOARD, 0), 150)
    view.dimension((-_MAST - _BATTEN, LIGHT_HEIGHT), (-_MAST - _BATTEN, 0), -_MAST - 48)
    view.dimension((-half, -12), (half, -12), -36)
    view.dimension((-LIGHT_OFFSET, LIGHT_HEIGHT + _STRIP), (0, arm), arm + 40)


def _from_above(view: _View) -> None:
    wide, long, base = TRAY_WIDTH / 2, TRAY_LENGTH / 2, _BASE_LENGTH / 2
    view.block(-_MAST - _BATTEN, -base, _FRONT, base, "#f8f1e4")
    view.block(-wide - _BOARD, -long - _BOARD, wide + _BOARD, long + _BOARD, PAPER)
    view.block(-wide, -long, wide, long, _FELT)
    view.block(-_MAST, -LIGHT_LENGTH / 2, -_MAST + 2 * _STRIP, LIGHT_LENGTH / 2, _GLOW)
    view.block(-_CAMERA / 2, -_CAMERA / 2, _CAMERA / 2, _CAMERA / 2, GREEN)
    view.block(-_MAST - _BATTEN, -_BATTEN / 2, _BATTEN, _BATTEN / 2, _WOOD)
    view.sheet.text(*view.at(-_MAST + 145, -4), "arm", "middle", bold=True)
    view.sheet.text(*view.at(-_MAST + 23, long - 40), "light", bold=True)
    view.sheet.text(*view.at(0, 60), "tray", "middle", bold=True)
    for camera, colour in zip(CAMERAS, _COLOURS, strict=True):
        y, x = (side / 2 for side in camera.view(LENS_HEIGHT))
        view.dashes(colour, (-x, -y), (x, -y), (x, y), (-x, y), (-x, -y))
    view.dimension((wide, long), (wide, -long), 150)
    view.dimension((_FRONT, base), (_FRONT, -base), 188)
    view.dimension((-_MAST - _BATTEN, -base), (_FRONT, -base), -204)


def draw() -> str:
    sheet = Sheet(1160, 640, "Tray, mast and light")
    sheet.text(24, 62, "In millimetres. The tray's sizes are inside, and heights are from its floor.", colour=FAINT)
    sheet.text(24, 100, "From the side", size=16, bold=True)
    sheet.text(640, 100, "From above", size=16, bold=True)
    _from_the_side(_View(sheet, (335, 530)))
    _from_above(_View(sheet, (900, 330)))
    for row, (camera, colour) in enumerate(zip(CAMERAS, _COLOURS, strict=True)):
        along, across = camera.view(LENS_HEIGHT)
        sheet.line((640, 592 + row * 22), (676, 592 + row * 22), colour=colour, width=1.5, dashed=True)
        words = f"Camera {camera.name} sees {along:.0f} by {across:.0f} of the floor"
        sheet.text(686, 597 + row * 22, words, colour=colour)
    sheet.text(
        24, 597, "The long side of the picture lies along the tray,\nso the ribbon leaves along the arm.", colour=FAINT
    )
    return sheet.svg()
