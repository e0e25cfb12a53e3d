"""The sizes of bought parts. docs/case.md gives the source of each, and says which are unverified."""

import math
from dataclasses import dataclass

LARGE_DIE, SMALL_DIE = 16, 12
FELT = 1


@dataclass(frozen=True)
class Camera:
    name: str
    degrees: tuple[float, float]  # along the picture, and across it
    pixels: tuple[int, int]  # of the uncropped mode that the console takes
    depth: float  # from the back of its board to the front of its lens

    def view(self, distance: float) -> tuple[float, float]:
        along, across = (2 * distance * math.tan(math.radians(angle / 2)) for angle in self.degrees)
        return along, across


MODULE_3 = Camera("Module 3", (66, 41), (2304, 1296), 9)
MODULE_2 = Camera("Module 2", (62.2, 48.8), (1640, 1232), 6.5)
CAMERAS = (MODULE_3, MODULE_2)
PHONE = Camera("Phone", (67, 53), (1600, 1200), 0)  # a usual main camera, at 4:3

# Both modules have one board. Places are from the lens, and the ribbon leaves towards +y.
CAMERA_BOARD = (-12.5, 12.5), (-14.4, 9.46)
CAMERA_HOLES = tuple((x, y) for x in (-10.5, 10.5) for y in (-12.4, 0.1))
CAMERA_HOLE = 2.2
RIBBON_WIDTH = 16
RIBBON_LENGTHS = (500, 610, 750, 1000)


@dataclass(frozen=True)
class Pi:
    """Places are from the corner between the card and the power socket: x along the board, and y across it."""

    name: str
    power: float  # x
    hdmi: tuple[float, float]  # x
    sound: float | None  # x
    usb: tuple[float, float]  # y
    ethernet: float  # y
    camera: float  # x
    button: float | None  # y, on the card's edge


PI_4 = Pi("Raspberry Pi 4", 11.2, (26, 39.5), 54, (9, 27), 45.75, 46.5, None)
PI_5 = Pi("Raspberry Pi 5", 11.2, (25.8, 39.2), None, (29.1, 47), 10.2, 48.5, 18.4)
PIS = (PI_4, PI_5)
PI_BOARD = 85, 56, 1.5
PI_HOLES = tuple((x, y) for x in (3.5, 61.5) for y in (3.5, 52.5))
PI_HOLE, PI_PAD = 2.7, 5.5
PI_CARD = 28  # y
COOLER = 63.5, 42.5, 13.7

PERFBOARD = 70, 50, 1.6
PERFBOARD_HOLES = tuple((x, y) for x in (2, 68) for y in (2, 48))


@dataclass(frozen=True)
class Button:
    name: str
    hole: float
    rim: float
    nut: float
    depth: float  # from the panel's face, with the leads on


LARGE_BUTTON = Button("Arcade button, 30 mm", 30, 34, 36, 45)
SMALL_BUTTON = Button("Arcade button, 24 mm", 24, 28, 29.5, 45)
POWER_BUTTON = Button("Push button, 12 mm", 12, 14, 17, 28)
LED, KNOB_BUSH = 5, 7
KNOB_TRAVEL = 300  # degrees

# The DE-9 connector. Its flange lies on the outside of the wall, so that a plug always goes fully home.
DE9_FLANGE = 30.81, 12.55, 1.12
DE9_CUTOUT = 20.47, 11.41
DE9_PITCH, DE9_HOLE = 24.99, 3.1
DE9_PLUG = 34, 17, 45

M4_NUT = 7, 3.2  # across its flats, and thick
