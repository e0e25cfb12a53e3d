"""Words as outlines, to engrave, in the TV's display face."""

from functools import cache
from importlib.resources import files

import numpy as np
from fontTools.pens.basePen import BasePen
from fontTools.ttLib import TTFont
from manifold3d import CrossSection, Manifold

from hardware.case.solids import Span, merged, prism

DEPTH = 0.6  # three layers
_CAPITAL, _TRACKING = 0.7, 0.04  # times the font's size


class _Pen(BasePen):  # type: ignore[misc]
    """Takes each curve as two lines, which is enough for letters a few millimetres high."""

    def __init__(self, glyphs: object) -> None:
        super().__init__(glyphs)
        self.contours: list[list[Span]] = []

    def _moveTo(self, point: Span) -> None:
        self.contours.append([point])

    def _lineTo(self, point: Span) -> None:
        self.contours[-1].append(point)

    def _curveToOne(self, first: Span, second: Span, end: Span) -> None:
        x, y = np.average([self.contours[-1][-1], first, second, end], axis=0, weights=(1, 3, 3, 1))
        self.contours[-1] += [(x, y), end]


@cache
def _letter(letter: str) -> tuple[CrossSection, float]:
    """Its outline and its advance, with capitals 1 high."""
    with TTFont(str(files("font_fredoka_one") / "files" / "FredokaOne-Regular.ttf")) as font:
        glyphs, size = font.getGlyphSet(), font["head"].unitsPerEm
        glyph, pen = glyphs[font.getBestCmap()[ord(letter)]], _Pen(glyphs)
        glyph.draw(pen)
    outline = CrossSection.even_odd([np.array(contour, float) for contour in pen.contours]).simplify(size * 0.006)
    return outline.scale(1 / size / _CAPITAL), (glyph.width / size + _TRACKING) / _CAPITAL


def engraving(words: str, height: float, x: float = 0, y: float = 0) -> Manifold:
    """What to take out of the plane z = 0, centred on x and y."""
    letters, pen = [], 0.0
    for outline, advance in map(_letter, words):
        letters.append(outline.translate((pen, 0)))
        pen += advance
    return prism(merged(letters).translate((-pen / 2, -0.5)).scale(height).translate((x, y)), (-DEPTH, 1))
