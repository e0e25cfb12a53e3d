"""What is behind everything: an election night's studio, a club's card table, or nothing at all."""

from functools import lru_cache

import cv2
import numpy as np
import pygame
from numpy.typing import NDArray

from console.tv import theme
from console.tv.art.sketch import ring_of, surface_of
from console.tv.box import Point
from console.tv.theme import Colour

_Image = NDArray[np.uint8]
_SUBPIXEL_BITS = 4
_LIGHTING = (240, 135)  # light changes slowly, so it is worked out small and enlarged


def _lighting_grid() -> list[NDArray[np.float64]]:
    return list(np.meshgrid(np.linspace(0, 1920, _LIGHTING[0]), np.linspace(0, 1080, _LIGHTING[1])))


def _enlarged(rgb: NDArray[np.floating], size: tuple[int, int]) -> _Image:
    small = cv2.cvtColor(rgb.clip(0, 255).astype(np.uint8), cv2.COLOR_RGB2BGRA)
    return np.asarray(cv2.resize(small, size), np.uint8)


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


def _studio(size: tuple[int, int]) -> _Image:
    (x, y), chance = _lighting_grid(), np.random.default_rng(1)
    glow = np.exp(-(((x - 960) / 900) ** 2) - ((y - 620) / 520) ** 2)
    rays = np.clip(np.sin(np.arctan2(x - 960, 1250 - y) * 22 + np.pi / 2) * 2.5, -1, 1) * 0.5 + 0.5
    wings = np.exp(-(((y - 1000) / 420) ** 2))[..., None] * (
        np.exp(-((x / 420) ** 2))[..., None] * (74, 4, 22) + np.exp(-(((1920 - x) / 420) ** 2))[..., None] * (0, 34, 70)
    )
    light = glow[..., None] * (30, 20, 78) + (rays * (0.3 + glow))[..., None] * (8, 7, 19)
    image = _enlarged(light + wings + (15, 14, 52), size)
    for side in (0, 1920):
        for down in range(110, 900, 88):
            centre = (abs(side - chance.uniform(22, 70)), down + chance.uniform(-20, 20))
            reach = chance.uniform(7, 16)
            _fill(image, ring_of(10, reach, reach * 0.45, turn=chance.random(), centre=centre), (92, 88, 184))
    _crowd(image, chance)
    _bunting(image)
    return image


def _rail(inset: float) -> list[Point]:
    """The table's edge, this far inside the wood."""
    quarter, corners = ring_of(48, 62 - inset), ((1818, 88), (1818, 992), (102, 992), (102, 88))
    return [
        (x + quarter[step % 48][0], y + quarter[step % 48][1])
        for number, (x, y) in enumerate(corners)
        for step in range(12 * number, 12 * number + 13)
    ]


def _club(size: tuple[int, int]) -> _Image:
    (x, y), chance = _lighting_grid(), np.random.default_rng(1)
    lamp = np.exp(-(((x - 960) / 1000) ** 2) - ((y - 500) / 620) ** 2)
    felt = _enlarged(lamp[..., None] * (10, 52, 34) + (6, 42, 32), size)
    nap = chance.integers(0, 5, (120, 120, 1), np.uint8).repeat(4, 2)
    felt = np.asarray(cv2.add(felt, np.tile(nap, (size[1] // 120 + 1, size[0] // 120 + 1, 1))[: size[1], : size[0]]))
    grain = cv2.resize(chance.uniform(0.72, 1.25, (360, 10)), (120, 360), interpolation=cv2.INTER_CUBIC)
    image = _enlarged(grain[..., None] * (104, 58, 32), size)
    inside = np.zeros(image.shape[:2], np.uint8)
    _fill(inside, _rail(0), theme.WHITE)
    cv2.copyTo(felt, inside, image)
    for inset, width, colour in ((5, 10, (4, 30, 23)), (-5, 3, theme.shaded(theme.WOOD)), (0, 5, theme.BRASS)):
        _outline(image, _rail(inset), width, colour)
    return image


@lru_cache(maxsize=2)  # a game's, and the plain one
def backdrop(name: str, size: tuple[int, int]) -> pygame.Surface:
    if name != "plain":
        return surface_of({"studio": _studio, "club": _club}[name](size), opaque=True)
    plain = pygame.Surface(size, 0, 32)
    plain.fill((10, 10, 28))
    return plain
