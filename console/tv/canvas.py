"""Draws in the theme's 1920 x 1080 units on a surface of any size."""

import math
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

import cv2
import numpy as np
import pygame
from PIL import Image

from console.tv import fonts, theme
from console.tv.theme import Box, Colour
from vision.arrays import Pixels

Point = tuple[float, float]
_ALIGN = {"left": 0.0, "centre": 0.5, "right": 1.0}


def _tinted(mask: Image.Image, colour: Colour) -> pygame.Surface:
    image = Image.new("RGBA", mask.size, colour)
    image.putalpha(mask)
    return pygame.image.fromstring(image.tobytes(), image.size, "RGBA")


@lru_cache(maxsize=192)
def _line(text: str, size: int, bold: bool, colour: Colour) -> tuple[pygame.Surface, int]:
    mask, margin = fonts.coverage(text, size, bold)
    return _tinted(mask, colour), margin


@lru_cache(maxsize=128)
def _disc(diameter: int, colour: Colour, hole: int = 0) -> pygame.Surface:
    """pygame's own circles have jagged edges."""
    distance = np.hypot(*(np.mgrid[:diameter, :diameter] - (diameter - 1) / 2))
    cover = np.clip(diameter / 2 - distance + 0.5, 0, 1) * (np.clip(distance - hole / 2 + 0.5, 0, 1) if hole else 1)
    return _tinted(Image.fromarray((cover * 255).astype(np.uint8)), colour)


def _pieces(word: str, size: int, bold: bool, room: float) -> list[str]:
    """A word too long for any line, cut between letters. Some scripts have no spaces at all."""
    whole, pieces = fonts.width(word, size, bold), [""]
    room = min(room, whole / math.ceil(whole / max(room, 1) + 1e-9) + size)  # even pieces, with no letter left alone
    for letter in word:
        fits = fonts.width(pieces[-1] + letter, size, bold) <= room
        if fits or not pieces[-1] or unicodedata.category(letter) in ("Mn", "Mc", "Cf"):
            pieces[-1] += letter
        else:
            pieces.append(letter)
    return pieces


def _wrapped(text: str, size: int, bold: bool, room: float, *, cut_words: bool) -> list[str]:
    lines = [""]
    for word in text.split(" "):
        if fonts.width(longer := f"{lines[-1]} {word}".lstrip(), size, bold) <= room:
            lines[-1] = longer
        else:
            lines += _pieces(word, size, bold, room) if cut_words else [word]
    return [line for line in lines if line] or [""]


@lru_cache(maxsize=512)
def _fitted(text: str, size: int, bold: bool, room: tuple[int, int]) -> tuple[int, list[str]]:
    """The largest size, up to the one wanted, at which the wrapped text fits."""
    size = wanted = max(min(size, int(room[1] / fonts.LINE_HEIGHT)), 1)
    while True:
        lines = _wrapped(text, size, bold, room[0], cut_words=size < wanted * 0.65)
        widest = max(fonts.width(line, size, bold) for line in lines)
        if size == 1 or (widest <= room[0] and len(lines) * size * fonts.LINE_HEIGHT <= room[1]):
            return size, lines
        size = max(int(size * 0.93), 1)


class Canvas:
    def __init__(self, surface: pygame.Surface) -> None:
        self.surface = surface
        width, height = surface.get_size()
        self._scale = min(width / theme.SCREEN.width, height / theme.SCREEN.height)
        self._origin = (
            (width - theme.SCREEN.width * self._scale) / 2,
            (height - theme.SCREEN.height * self._scale) / 2,
        )
        self.written: list[tuple[str, Box, float]] = []  # each line with its place and size, for checking layouts

    def rect(self, box: Box) -> pygame.Rect:
        left, top = self._point((box.x, box.y))
        right, bottom = self._point((box.right, box.bottom))
        return pygame.Rect(left, top, right - left, bottom - top)

    def _point(self, point: Point) -> tuple[int, int]:
        return round(self._origin[0] + point[0] * self._scale), round(self._origin[1] + point[1] * self._scale)

    def _pixels(self, length: float) -> int:
        return max(round(length * self._scale), 1)

    def clear(self) -> None:
        self.surface.fill(theme.NIGHT)
        self.written = []

    def panel(self, box: Box, colour: Colour = theme.PANEL, radius: float = 18) -> None:
        rect = self.rect(box)
        corner = min(self._pixels(radius), rect.width // 2, rect.height // 2)
        if corner > 0:
            disc = _disc(2 * corner, colour)
            for x in (rect.left, rect.right - 2 * corner):
                for y in (rect.top, rect.bottom - 2 * corner):
                    self.surface.blit(disc, (x, y))
        self.surface.fill(colour, rect.inflate(-2 * corner, 0))
        self.surface.fill(colour, rect.inflate(0, -2 * corner))

    def framed(self, box: Box, edge: Colour, colour: Colour = theme.PANEL) -> None:
        self.panel(box, edge)
        self.panel(box.inset(5, 5), colour, 14)

    def disc(self, centre: Point, radius: float, colour: Colour, ring: float = 0) -> None:
        disc = _disc(self._pixels(2 * radius), colour, self._pixels(2 * (radius - ring)) if ring else 0)
        self.surface.blit(disc, disc.get_rect(center=self._point(centre)))

    def stroke(self, points: Sequence[Point], width: float, colour: Colour) -> None:
        pixels = [self._point(point) for point in points]
        if len(pixels) > 1:
            pygame.draw.lines(self.surface, colour, False, pixels, self._pixels(width))
        for point in points:
            self.disc(point, width / 2, colour)

    def picture(self, pixels: Pixels, box: Box, *, smooth: bool = True) -> Box:
        """As large as fits. Returns where it went."""
        height, width = pixels.shape[:2]
        zoom = min(box.width / width, box.height / height)
        placed = box.inset((box.width - width * zoom) / 2, (box.height - height * zoom) / 2)
        rect = self.rect(placed)
        size = (max(rect.width, 1), max(rect.height, 1))
        method = cv2.INTER_NEAREST if not smooth else cv2.INTER_AREA if size[0] * 2 < width else cv2.INTER_LINEAR
        rgb = cv2.cvtColor(cv2.resize(pixels, size, interpolation=method), cv2.COLOR_BGR2RGB)
        self.surface.blit(pygame.image.fromstring(rgb.tobytes(), size, "RGB"), rect)
        return placed

    def width_of(self, text: str, size: float, *, bold: bool = False) -> float:
        return math.ceil(fonts.width(text, self._pixels(size), bold) + 2) / self._scale

    def text(
        self,
        text: str,
        box: Box,
        size: float,
        colour: Colour = theme.PAPER,
        align: Literal["left", "centre", "right"] = "left",
        *,
        bold: bool = False,
    ) -> None:
        """Wrapped and shrunk as need be to stay inside the box, and centred from top to bottom."""
        if not text:
            return
        rect = self.rect(box)
        fitted, lines = _fitted(text, self._pixels(size), bold, rect.size)
        step = fitted * fonts.LINE_HEIGHT
        for number, line in enumerate(lines):
            width = fonts.width(line, fitted, bold)
            x, y = (
                rect.x + (rect.width - width) * _ALIGN[align],
                rect.y + (rect.height - step * len(lines)) / 2 + step * number,
            )
            surface, margin = _line(line, fitted, bold, colour)
            self.surface.blit(surface, (round(x) - margin, round(y) - margin))
            place = Box(*(value / self._scale for value in (x - self._origin[0], y - self._origin[1], width, step)))
            self.written.append((line, place, fitted / self._scale))
