"""Sets one line of text in any script: Pillow shapes it, and each letter falls back to a font that has it."""

import itertools
import unicodedata
from functools import cache, lru_cache
from importlib.resources import files

from fontTools.ttLib import TTFont
from PIL import Image, ImageDraw, ImageFont

LINE_HEIGHT = 1.32  # times the size; room for marks above and below
_BASELINE = 1.02


@cache
def _files() -> list[str]:
    scripts = files("manimgx_fonts")
    first, last = "NotoSans[wght].ttf", ["NotoEmoji[wght].ttf", "NotoSansSymbols[wght].ttf"]
    others = sorted({file.name for file in scripts.iterdir() if file.name.endswith(".ttf")} - {first, *last})
    upright = [str(scripts / name) for name in (first, *others) if "Italic" not in name]
    return [
        *upright,
        str(files("noto_cjk_sans_jp_bold") / "NotoSansCJKjp-Bold.otf"),
        *(str(scripts / name) for name in last),
    ]


@cache
def _letters(file: str) -> frozenset[int]:
    with TTFont(file, lazy=True) as font:
        # Naming the glyphs is most of the work of reading the table, and only its keys are wanted.
        font.setGlyphOrder([str(number) for number in range(font["maxp"].numGlyphs)])
        return frozenset(font.getBestCmap())


@lru_cache(maxsize=96)
def _font(file: str, size: int, bold: bool) -> ImageFont.FreeTypeFont:
    font = ImageFont.truetype(file, size)
    if "[wght]" in file:
        font.set_variation_by_axes([700 if bold else 450])
    return font


def file_for(letter: str) -> str | None:
    return next((file for file in _files() if ord(letter) in _letters(file)), None)


def _runs(text: str) -> list[tuple[str, str]]:
    """Stretches that one font can set. Marks, joiners and spaces stay with the letter before them."""
    chosen: list[str] = []
    for letter in text:
        kind = unicodedata.category(letter)
        follows = chosen and (kind in ("Mn", "Mc", "Me", "Cf", "Sk") or (kind == "Zs" and "Emoji" not in chosen[-1]))
        keeps = follows and (kind in ("Cf", "Mn") or ord(letter) in _letters(chosen[-1]))
        chosen.append(chosen[-1] if keeps else file_for(letter) or _files()[0])
    groups = itertools.groupby(zip(chosen, text, strict=True), key=lambda pair: pair[0])
    runs = [(file, "".join(letter for _, letter in group)) for file, group in groups]
    # A space that ends a right-to-left run would be drawn on its wrong side.
    return [
        part
        for file, run in runs
        for part in ((file, run.rstrip(" ")), (_files()[0], run[len(run.rstrip(" ")) :]))
        if part[1]
    ]


@lru_cache(maxsize=2048)
def width(text: str, size: int, bold: bool) -> float:
    return sum(_font(file, size, bold).getlength(run) for file, run in _runs(text))


def coverage(text: str, size: int, bold: bool) -> tuple[Image.Image, int]:
    """The line as a grey mask, and the margin left all round it for ink that strays."""
    margin = size // 3
    mask = Image.new("L", (round(width(text, size, bold)) + 2 * margin, round(size * LINE_HEIGHT) + 2 * margin))
    pen, x = ImageDraw.Draw(mask), float(margin)
    for file, run in _runs(text):
        font = _font(file, size, bold)
        pen.text((x, margin + size * _BASELINE), run, 255, font, anchor="ls")
        x += font.getlength(run)
    return mask, margin
