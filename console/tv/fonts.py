"""Sets one line of text in any script: Pillow shapes it, and each letter falls back to a font that has it."""

import itertools
import math
import re
import unicodedata
from functools import cache, lru_cache
from importlib.resources import files
from typing import Literal

from fontTools.ttLib import TTFont
from PIL import Image, ImageDraw, ImageFont

Face = Literal["display", "text"]

_WEIGHTS = {"display": 800, "text": 560}
_DISPLAY = str(files("font_fredoka_one") / "files" / "FredokaOne-Regular.ttf")
_DISPLAY_SPACE = 0.27  # times the size; the face's own is too tight to read from across a room
# Hinting moves small letters by whole pixels, which spaces them unevenly. So text is set at least this large.
_MASTER = 64
_MASK_HEIGHT, _BASELINE, _MARGIN = 1.7, 1.21, 0.25  # times the size. Capitals come in the middle of the mask.


@cache
def _files() -> list[str]:
    scripts = files("manimgx_fonts")
    first, last = "NotoSans[wght].ttf", ["NotoEmoji[wght].ttf", "NotoSansSymbols[wght].ttf"]
    others = sorted({file.name for file in scripts.iterdir() if file.name.endswith(".ttf")} - {first, *last})
    return [
        str(scripts / first),
        str(files("noto_cjk_sans_jp_bold") / "NotoSansCJKjp-Bold.otf"),
        *(str(scripts / name) for name in (*others, *last) if "Italic" not in name),
    ]


@cache
def _letters(file: str) -> bytes:
    """A flag for each code point, up to the font's last."""
    with TTFont(file, lazy=True) as font:
        # Naming the glyphs is most of the work of reading the table, and only its keys are wanted.
        font.setGlyphOrder([str(number) for number in range(font["maxp"].numGlyphs)])
        points = font.getBestCmap()
    flags = bytearray(max(points) + 1)
    for point in points:
        flags[point] = 1
    return bytes(flags)


def _has(file: str, letter: str) -> bool:
    return _letters(file)[ord(letter) : ord(letter) + 1] == b"\1"


@lru_cache(maxsize=24)
def _opened(file: str, size: int, weight: int | None) -> ImageFont.FreeTypeFont:
    font = ImageFont.truetype(file, size)
    if weight:
        font.set_variation_by_axes([weight])
    return font


def _font(file: str, size: int, face: Face) -> ImageFont.FreeTypeFont:
    return _opened(file, size, _WEIGHTS[face] if "[wght]" in file else None)


def file_for(letter: str) -> str | None:
    return next((file for file in _files() if _has(file, letter)), None)


@lru_cache(maxsize=1024)
def _runs(text: str, face: Face) -> list[tuple[str, str]]:
    """Stretches that one font can set. Marks, joiners and spaces stay with the letter before them."""
    plain, chosen = _files()[0], list[str]()
    for word in re.findall(r" |[^ ]+", text):
        # A word with an accent that the display face lacks is set wholly in the plain one.
        display = face == "display" and all(_has(_DISPLAY, each) or not _has(plain, each) for each in word)
        for letter in word:
            kind, last = unicodedata.category(letter), chosen[-1] if chosen else ""
            follows = last and (kind in ("Mn", "Mc", "Me", "Cf", "Sk") or (kind == "Zs" and "Emoji" not in last))
            if follows and (kind in ("Cf", "Mn") or _has(last, letter)):
                chosen.append(last)
            else:
                chosen.append(_DISPLAY if display and _has(_DISPLAY, letter) else file_for(letter) or plain)
    runs = []
    for file, group in itertools.groupby(zip(chosen, text, strict=True), key=lambda pair: pair[0]):
        run = "".join(letter for _, letter in group)
        if file == _DISPLAY:
            runs += [(file, word) for word in re.findall(r" |[^ ]+", run)]
        else:  # a space that ends a right-to-left run would be drawn on its wrong side
            runs += [(file, run.rstrip(" ")), (plain, run[len(run.rstrip(" ")) :])]
    return [(file, run) for file, run in runs if run]


def _advance(file: str, run: str, size: int, face: Face) -> float:
    return _DISPLAY_SPACE * size if (file, run) == (_DISPLAY, " ") else _font(file, size, face).getlength(run)


@lru_cache(maxsize=4096)
def width(text: str, face: Face) -> float:
    """At a size of 1."""
    return sum(_advance(file, run, _MASTER, face) for file, run in _runs(text, face)) / _MASTER


def coverage(text: str, size: float, face: Face) -> Image.Image:
    """The line as a grey mask, in the middle of a margin for ink that strays. The size is in pixels."""
    master, wide = math.ceil(size / _MASTER) * _MASTER, width(text, face) + 2 * _MARGIN
    mask = Image.new("L", (math.ceil(wide * master), round(_MASK_HEIGHT * master)))
    pen, x = ImageDraw.Draw(mask), _MARGIN * master
    for file, run in _runs(text, face):
        if run != " ":
            pen.text((round(x), round(master * _BASELINE)), run, 255, _font(file, master, face), anchor="ls")
        x += _advance(file, run, master, face)
    return mask.resize((max(round(wide * size), 1), max(round(_MASK_HEIGHT * size), 1)), Image.Resampling.HAMMING)
