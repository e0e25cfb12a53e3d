"""Finds a four-sided tray by its straight edges, and tells whether it is still there."""

from dataclasses import dataclass

import cv2
import numpy as np

from vision.arrays import Floats, Pixels
from vision.pyramid import Pyramid

_SIZE = 480  # the longer side, at which edges are sought
_EDGE = 14.0  # Sobel's answer to a step of some 5 levels
_CRISP = 1.5
_ALONG = 0.94  # the cosine of the greatest angle between an edge and a line that it bears out
_LINES = 18  # tried each way
_FOUND, _HOLDS = 0.8, 0.6  # the share of a side that must be edge
_SMALLEST = 0.1  # of the picture's area
_GREATEST_SKEW = 0.3  # radians by which a side may be out of true


@dataclass(frozen=True)
class Outline:
    corners: tuple[tuple[float, float], ...]  # clockwise from top left, as shares of the width and the height

    def points(self, pixels: Pixels) -> Floats:
        return np.asarray(np.array(self.corners) * pixels.shape[1::-1], np.float32)

    def beyond(self, pixels: Pixels, x: float, y: float) -> float:
        """How many pixels outside a place is; negative inside."""
        return -float(cv2.pointPolygonTest(self.points(pixels), (x, y), True))

    def sides(self, pixels: Pixels) -> Floats:
        points = self.points(pixels)
        lengths: Floats = np.linalg.norm(points - np.roll(points, 1, 0), axis=1)
        return lengths


class Edges:
    """The edges of one picture."""

    def __init__(self, pixels: Pixels) -> None:
        small, _ = Pyramid(pixels).scaled(_SIZE / max(pixels.shape[:2]))
        self._small = cv2.GaussianBlur(small, (5, 5), 0.9)
        dx, dy = (cv2.Sobel(self._small, cv2.CV_16S, *order) for order in ((1, 0), (0, 1)))
        # On a grained table or in a noisy picture, only what stands out from the grain is an edge.
        enough = max(_EDGE, 2 * float(np.median(np.abs(dx[::4, ::4]) + np.abs(dy[::4, ::4]))))
        ys, xs = np.nonzero(cv2.Canny(dx, dy, enough * 0.7, enough, L2gradient=True))
        slopes = np.stack([dx[ys, xs], dy[ys, xs]], -1).astype(np.float32)
        channel = (slopes**2).sum(2).argmax(1)
        steepest = slopes[np.arange(len(xs)), channel]
        steepness = np.linalg.norm(steepest, axis=1)
        # A shadow's edge moves with the lamps. It is soft, so more blur hardly flattens it.
        soft = cv2.GaussianBlur(small, (0, 0), 2.5)
        flattened = np.hypot(*(cv2.Sobel(soft, cv2.CV_32F, *order)[ys, xs, channel] for order in ((1, 0), (0, 1))))
        crisp = steepness > _CRISP * flattened
        self._normals = np.zeros((*small.shape[:2], 2), np.float32)
        self._normals[ys[crisp], xs[crisp]] = (steepest / steepness[:, None])[crisp]
        self._map = self._normals.any(2).astype(np.uint8)

    def _borne_out(self, places: Floats, normal: Floats, reach: int) -> Floats:
        """For each place on a line, whether an edge runs along the line within `reach` pixels."""
        near = np.rint(places[:, None] + np.arange(-reach, reach + 1)[:, None] * normal).astype(int)
        within = np.clip(near, 0, np.array(self._map.shape[::-1]) - 1)
        along = np.abs(self._normals[within[..., 1], within[..., 0]] @ normal) > _ALONG
        found: Floats = (along & (near == within).all(2)).any(1)
        return found

    def hold(self, outline: Outline) -> bool:
        """Three sides are enough, since an arm may lie over one. A tray that has moved keeps two at most."""
        points, shares = outline.points(self._small), []
        for start, end in zip(points, np.roll(points, 1, 0), strict=True):
            heading = (end - start) / max(float(np.linalg.norm(end - start)), 1e-6)
            normal = np.array([heading[1], -heading[0]])
            shares.append(self._borne_out(np.linspace(start, end, 100), normal, 2).mean())
        return bool(sorted(shares)[1] >= _HOLDS)

    def _lines(self, *, upright: bool) -> Floats:
        """The strongest lines of one direction, each as its normal's x and y and its distance from the origin."""
        mine = (np.abs(self._normals[..., 0]) > np.abs(self._normals[..., 1])) == upright
        found = cv2.HoughLines(self._map * mine, 1, np.pi / 360, min(self._map.shape) // 8)
        if found is None:
            return np.zeros((0, 3))
        distance, angle = found.reshape(-1, found.shape[-1])[:3000, :2].T
        lines = np.column_stack([np.cos(angle), np.sin(angle), distance])
        lines *= np.where(lines[:, 0 if upright else 1] < 0, -1, 1)[:, None]
        middle = np.array(self._map.shape[::-1]) / 2
        kept: list[Floats] = []
        while len(lines) and len(kept) < _LINES:
            kept.append(lines[0])
            offsets = lines[:, 2] - lines[:, :2] @ middle
            lines = lines[(np.abs(offsets - offsets[0]) > 2.5) | (lines[:, :2] @ lines[0, :2] < np.cos(0.06))]
        return np.array(sorted(kept, key=lambda line: line[2] - line[:2] @ middle))

    def _shares(self, lines: Floats, crossings: Floats) -> Floats:
        """[line, a, b]: the share of that line which is edge, between its crossings a and b."""
        steps, shares = np.arange(-2 * _SIZE, 2 * _SIZE), []
        for line, places in zip(lines, crossings, strict=True):
            normal, heading = line[:2], np.array([line[1], -line[0]])
            total = np.cumsum(self._borne_out(normal * line[2] + steps[:, None] * heading, normal, 2))
            at = np.clip(places @ heading - steps[0], 0, len(steps) - 1).astype(int)
            shares.append(np.abs(total[at][:, None] - total[at]) / np.maximum(np.abs(at[:, None] - at), 1))
        return np.array(shares)

    def tray(self) -> Outline | None:
        """The largest clear four-sided figure, which is the rim: the floor alone would leave out the tops of dice."""
        level, upright = self._lines(upright=False), self._lines(upright=True)
        if min(len(level), len(upright)) < 2:
            return None
        meeting = np.cross(level[:, None] * (1, 1, -1), upright[None] * (1, 1, -1))
        crossings = meeting[..., :2] / np.minimum(meeting[..., 2:], -1e-3)
        square = np.abs(level[:, :2] @ upright[:, :2].T) < np.sin(_GREATEST_SKEW)
        across, down = self._shares(level, crossings), self._shares(upright, crossings.swapaxes(0, 1))
        across, down = across * (square[:, :, None] & square[:, None]), down.transpose(1, 2, 0)
        clear = (
            np.triu(across > _FOUND, 1)[:, None]
            & (across > _FOUND)[None]
            & (down > _FOUND)[..., None]
            & (down > _FOUND)[:, :, None]
        )
        top, bottom, left, right = (index for index in np.nonzero(clear))
        figures = np.stack(
            [crossings[a, b] for a, b in ((top, left), (top, right), (bottom, right), (bottom, left))], 1
        )
        figures /= self._map.shape[::-1]
        one, other = figures[:, 2] - figures[:, 0], figures[:, 3] - figures[:, 1]
        areas = (one[:, 0] * other[:, 1] - one[:, 1] * other[:, 0]) / 2
        if not len(areas) or areas.max() < _SMALLEST:
            return None
        return Outline(tuple((round(x, 4), round(y, 4)) for x, y in figures[areas.argmax()].tolist()))
