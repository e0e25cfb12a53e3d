"""What is behind everything: an election night's studio, a club's card table, or nothing at all."""

from functools import lru_cache

import cv2
import numpy as np
import pygame
from numpy.typing import NDArray

from console.tv import theme
from console.tv.art.sketch import bytes_of, ring_of
from console.tv.rect import Point
from console.tv.theme import Colour

_Image = NDArray[np.uint8]
_SUBPIXEL_BITS = 4
_BAND = 60  # rows worked on at a time, which spares a second screenful of memory
_LIGHTING = (240, 135)  # light changes slowly, so it is worked out small and enlarged


def _lighting_grid() -> list[NDArray[np.float64]]:
    return list(np.meshgrid(np.linspace(0, 1920, _LIGHTING[0]), np.linspace(0, 1080, _LIGHTING[1])))


def _enlarge(rgb: NDArray[np.floating], into: _Image) -> None:
    small = cv2.cvtColor(rgb.clip(0, 255).astype(np.uint8), cv2.COLOR_RGB2BGRA)
    cv2.resize(small, into.shape[1::-1], into)


def _path(image: _Image, points: list[Point]) -> list[NDArray[np.int32]]:
    stretch = (image.shape[1] / theme.SCREEN.width, image.shape[0] / theme.SCREEN.height)
    return [(np.array(points) * stretch * 2**_SUBPIXEL_BITS).astype(np.int32)]


def _fill(image: _Image, points: list[Point], colour: Colour) -> None:
    cv2.fillPoly(image, _path(image, points), (*colour[::-1], 255), cv2.LINE_AA, _SUBPIXEL_BITS)


def _outline(image: _Image, points: list[Point], width: float, colour: Colour, *, closed: bool = True) -> None:
    pen = max(round(width * len(image) / theme.SCREEN.height), 1)
    cv2.polylines(image, _path(image, points), closed, (*colour[::-1], 255), pen, cv2.LINE_AA, _SUBPIXEL_BITS)


def _bunting(image: _Image) -> None:
    def cord(x: float) -> Point:
        return x, 2 + 16 * abs(np.sin(x * np.pi / 480))

    for number, x in enumerate(range(0, 1920, 48)):
        colour = (theme.RED, theme.PAPER, (60, 120, 240), theme.GOLD)[number % 4]
        _fill(image, [cord(x + 4), cord(x + 44), (x + 24, cord(x + 24)[1] + 31)], theme.shaded(colour, 0.12))
    _outline(image, [cord(x) for x in range(0, 1921, 16)], 2, theme.PAPER, closed=False)


def _crowd(image: _Image, chance: np.random.Generator) -> None:
    for top, colour in ((985, (20, 16, 66)), (1030, (9, 8, 34))):
        for x in np.arange(-20, 1960, 74) + chance.uniform(-14, 14, 27):
            y = top + chance.uniform(-14, 14)
            _fill(image, ring_of(20, 23, centre=(x, y)), colour)
            _fill(image, ring_of(24, 56, centre=(x, y + 72)), colour)


def _studio(image: _Image) -> None:
    (x, y), chance = _lighting_grid(), np.random.default_rng(1)
    glow = np.exp(-(((x - 960) / 900) ** 2) - ((y - 620) / 520) ** 2)
    rays = np.clip(np.sin(np.arctan2(x - 960, 1250 - y) * 22 + np.pi / 2) * 2.5, -1, 1) * 0.5 + 0.5
    wings = np.exp(-(((y - 1000) / 420) ** 2))[..., None] * (
        np.exp(-((x / 420) ** 2))[..., None] * (74, 4, 22) + np.exp(-(((1920 - x) / 420) ** 2))[..., None] * (0, 34, 70)
    )
    light = glow[..., None] * (30, 20, 78) + (rays * (0.3 + glow))[..., None] * (8, 7, 19)
    _enlarge(light + wings + (15, 14, 52), image)
    for side in (0, 1920):
        for down in range(110, 900, 88):
            centre = (abs(side - chance.uniform(22, 70)), down + chance.uniform(-20, 20))
            reach = chance.uniform(7, 16)
            _fill(image, ring_of(10, reach, reach * 0.45, turn=chance.random(), centre=centre), (92, 88, 184))
    _crowd(image, chance)
    _bunting(image)


def _rail(inset: float) -> list[Point]:
    """The table's edge, this far inside the wood."""
    quarter, corners = ring_of(48, 62 - inset), ((1818, 88), (1818, 992), (102, 992), (102, 88))
    return [
        (x + quarter[step % 48][0], y + quarter[step % 48][1])
        for number, (x, y) in enumerate(corners)
        for step in range(12 * number, 12 * number + 13)
    ]


def _club(image: _Image) -> None:
    (x, y), chance = _lighting_grid(), np.random.default_rng(1)
    lamp = np.exp(-(((x - 960) / 1000) ** 2) - ((y - 500) / 620) ** 2)
    _enlarge(lamp[..., None] * (10, 52, 34) + (6, 42, 32), image)
    rim = np.full(image.shape[:2], 255, np.uint8)
    _fill(rim, _rail(0), (0, 0, 0))
    grain = cv2.resize(chance.uniform(0.72, 1.25, (360, 10)), (120, len(image)), interpolation=cv2.INTER_CUBIC)
    nap = chance.integers(0, 5, (_BAND, image.shape[1], 1), np.uint8).repeat(4, 2)
    for top in range(0, len(image), _BAND):
        band, rows = image[top : top + _BAND], slice(top, top + _BAND)
        cv2.add(band, nap[: len(band)], band)
        _enlarge(grain[rows, :, None] * (104, 58, 32), wood := np.empty_like(band))
        cv2.copyTo(wood, rim[rows], band)
    for inset, width, colour in ((5, 10, (4, 30, 23)), (-5, 3, theme.shaded(theme.WOOD)), (0, 5, theme.BRASS)):
        _outline(image, _rail(inset), width, colour)


@lru_cache(maxsize=1)
def _painted(name: str, size: tuple[int, int]) -> pygame.Surface:
    surface = pygame.Surface(size, 0, 32)
    {"studio": _studio, "club": _club}[name](bytes_of(surface))
    return surface


def paint(surface: pygame.Surface, name: str, area: pygame.Rect) -> None:
    if name == "plain":
        surface.fill((10, 10, 28), area)
    else:
        surface.blit(_painted(name, surface.get_size()), area, area)
