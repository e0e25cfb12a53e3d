"""Small things that many screens draw."""

from console.tv import theme
from console.tv.canvas import Canvas
from console.tv.theme import Box, Colour

_CORNERS = ((-1, -1), (1, 1), (-1, 1), (1, -1))
_PIPS = {
    1: ((0, 0),),
    2: _CORNERS[:2],
    3: (*_CORNERS[:2], (0, 0)),
    4: _CORNERS,
    5: (*_CORNERS, (0, 0)),
    6: (*_CORNERS, (-1, 0), (1, 0)),
}


def die(canvas: Canvas, box: Box, face: int, colour: Colour = theme.PAPER) -> None:
    side = min(box.width, box.height)
    canvas.panel(box.square(side), colour, side * 0.2)
    x, y = box.centre
    for dx, dy in _PIPS[face]:
        canvas.disc((x + dx * side * 0.25, y + dy * side * 0.25), side * 0.095, theme.NIGHT)


def badge(canvas: Canvas, box: Box, seat: int) -> None:
    """A player's colour, with their seat's number in it for those who cannot tell the colours apart."""
    side = min(box.width, box.height)
    canvas.disc(box.centre, side / 2, theme.PLAYERS[(seat - 1) % len(theme.PLAYERS)])
    canvas.text(str(seat) if seat else "", box.square(side), side * 0.62, theme.NIGHT, "centre", bold=True)


def player(canvas: Canvas, box: Box, name: str, seat: int, size: float = 36) -> None:
    spot, rest = box.cut_left(min(box.height, size * 1.4), size * 0.35)
    badge(canvas, spot, seat)
    canvas.text(name, rest, size, bold=True)


def pill(canvas: Canvas, box: Box, text: str, colour: Colour, ink: Colour = theme.NIGHT, size: float = 30) -> None:
    canvas.panel(box, colour, 14)
    canvas.text(text, box.inset(12, 2), size, ink, "centre", bold=True)


def signed(amount: int, unit: str = "") -> tuple[str, Colour]:
    if amount == 0:
        return f"±{unit}0", theme.MUTED
    return (f"+{unit}{amount}", theme.GOOD) if amount > 0 else (f"\N{MINUS SIGN}{unit}{-amount}", theme.BAD)


def ranking(canvas: Canvas, box: Box, entries: list[tuple[str, int, int, str]]) -> None:
    """The final scores as bars, best first. Each entry is a name, a seat, a score and the score as written."""
    scores = [score for _, _, score, _ in entries]
    low, best = min(*scores, 0), max(scores)
    ordered = sorted(entries, key=lambda entry: -entry[2])
    for row, (name, seat, score, written) in zip(box.rows(len(entries), 12, 112), ordered, strict=True):
        canvas.framed(row, theme.GOLD if score == best else theme.PANEL)
        label, rest = row.inset(24, 6).cut_left(620, 24)
        track, figure = rest.cut_right(190, 20)
        player(canvas, label, name, seat, 46)
        bar = track.inset(0, track.height * 0.25)
        canvas.panel(
            bar._replace(width=max(bar.width * (score - low) / max(best - low, 1), 10)),
            theme.GOLD if score == best else theme.RAISED,
            10,
        )
        canvas.text(written, figure, 56, theme.GOLD if score == best else theme.PAPER, "right", bold=True)


def tag(canvas: Canvas, centre: tuple[float, float], face: int) -> None:
    """A die's reading, pinned to it on a photo."""
    spot = Box(*centre, 0, 0).square(34)
    canvas.panel(spot, theme.NIGHT, 8)
    canvas.text(str(face), spot, 26, align="centre", bold=True)
