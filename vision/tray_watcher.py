"""Watches only the tray that set-up found. It follows a tray that is nudged, and doubts a roll when it cannot."""

from dataclasses import replace
from functools import partial

import cv2
import numpy as np

from vision.arrays import Pixels
from vision.dice_set import DiceSet
from vision.frames import unmoved
from vision.outline import Edges, Outline
from vision.reader import Reader
from vision.reading import Cause, Problem, Reading, SeenDie
from vision.watcher import Sight, Watcher

_MARGIN = 0.1  # of the tray's length, kept all round it: a die's top can stand out over a low wall
_OVERHANG = 0.25  # die edges by which the middle of a top face can lie outside, for the same reason
_FALSE_ALARMS = 2  # dice that a cloth's pattern may seem to be
_SAME_TRAY = 0.12  # how much a side may differ in length


def strays(dice: tuple[SeenDie, ...], outline: Outline, pixels: Pixels) -> list[SeenDie]:
    return [die for die in dice if outline.beyond(pixels, die.x, die.y) > _OVERHANG * die.side]


def _cropped(pixels: Pixels, outline: Outline) -> tuple[Pixels, Outline]:
    """The tray with its margin, and where the outline is in that."""
    points, margin = outline.points(pixels), _MARGIN * outline.sides(pixels).max()
    size = np.array(pixels.shape[1::-1])
    low = np.clip(points.min(0) - margin, 0, size - 1).astype(int)
    high = np.clip(points.max(0) + margin, low + 1, size).astype(int)
    crop = np.ascontiguousarray(pixels[low[1] : high[1], low[0] : high[0]])
    return crop, Outline(tuple((x, y) for x, y in ((points - low) / (high - low)).tolist()))


def _painted_out(pixels: Pixels, dice: list[SeenDie], outline: Outline) -> Pixels:
    """Without these dice. Nothing inside the outline is touched."""
    if not dice:
        return pixels
    mask = np.zeros(pixels.shape[:2], np.uint8)
    for die in dice:
        cv2.circle(mask, (round(die.x), round(die.y)), round(die.side), (255,), -1)
    cv2.fillConvexPoly(mask, outline.points(pixels).round().astype(np.int32), (0,))
    painted = pixels.copy()
    painted[mask > 0] = np.median(pixels[::8, ::8], axis=(0, 1))
    return painted


def _doubted(reading: Reading) -> Reading:
    return replace(reading, problems=(*reading.problems, Problem(Cause.UNCLEAR)))


class TrayWatcher:
    """Its sights are crops. Where the tray cannot be seen at all, they are whole pictures, and never sure."""

    def __init__(self, reader: Reader, expected: int, known: DiceSet | None, outline: Outline) -> None:
        self._expected, self._read = expected, partial(reader.read, expected=expected, known=known)
        self._new_watcher = partial(Watcher, reader, expected, known)
        self._watcher = self._new_watcher()
        self.outline = outline  # where the tray was last seen
        self.astray: bool | None = None  # whether a roll is in view and the tray is not; None until either is
        self._sought = self._in_place = self._whole = False
        self._strays: list[SeenDie] = []
        self._vouched: tuple[SeenDie, ...] = ()  # the dice, when the tray was last seen round them
        self._latest: tuple[Reading, Reading] | None = None  # as read, and as passed on

    def see(self, pixels: Pixels, at: float) -> Sight:
        photo, outline = (pixels, None) if self._whole else _cropped(pixels, self.outline)
        sight = self._watcher.see(_painted_out(photo, self._strays, outline) if outline else photo, at)
        if sight.reading is None:
            self._sought = False
            return replace(sight, pixels=photo)
        if not self._sought:
            framing, self._sought = (self.outline, self._whole), True
            self._seek(pixels, sight.reading)
            if framing != (self.outline, self._whole):
                self._watcher, self._strays = self._new_watcher(), []
                return replace(self.see(pixels, at), first=sight.first)
        if self._latest is None or self._latest[0] is not sight.reading:
            reading = self._without_strays(sight.reading, photo, outline) if outline else sight.reading
            self._latest = (sight.reading, self._vetted(reading))
        return replace(sight, pixels=photo, reading=self._latest[1])

    def _seek(self, pixels: Pixels, reading: Reading) -> None:
        edges = Edges(pixels)
        self._in_place = edges.hold(self.outline)
        found = None if self._in_place else edges.tray()
        if found and np.allclose(np.sort(found.sides(pixels)), np.sort(self.outline.sides(pixels)), _SAME_TRAY):
            self.outline, self._in_place = found, True
        if self._in_place:
            self.astray = self._whole = False
        elif len(reading.dice) > _FALSE_ALARMS and not self._vouched_for(reading):
            self._whole = True  # the crop may be cutting dice off

    def _vouched_for(self, reading: Reading) -> bool:
        """Dice that lie as they did, with no rim to be seen, are under a cloth that is on its way down."""
        return bool(self._vouched) and 2 * unmoved(reading.dice, self._vouched) >= len(reading.dice) - _FALSE_ALARMS

    def _without_strays(self, reading: Reading, photo: Pixels, outline: Outline) -> Reading:
        if not (outside := strays(reading.dice, outline, photo)):
            return reading
        self._strays += outside
        reading = self._read(_painted_out(photo, self._strays, outline))
        return _doubted(reading) if strays(reading.dice, outline, photo) else reading

    def _vetted(self, reading: Reading) -> Reading:
        if self._in_place:
            self._vouched = reading.dice
            return reading
        if self._whole and len(reading.dice) >= self._expected:
            self.astray = True
        lies_as_it_did = not self._whole and unmoved(reading.dice, self._vouched) == len(reading.dice)
        return reading if lies_as_it_did else _doubted(reading)
