"""The count: the photo with each die's face on it, beside the six totals."""

from console.games.guessocracy import tally
from console.games.guessocracy.state import Phase
from console.games.guessocracy.tally import FACES
from console.hosts.guessocracy.host import GuessocracyBoard
from console.show import Picture, Show
from console.tv import theme, widgets
from console.tv.canvas import Canvas
from console.tv.theme import Box
from console.words import say


def _photo(canvas: Canvas, box: Box, board: GuessocracyBoard, photo: Picture, answer: int | None) -> None:
    view = board.view
    assert view.count
    placed = canvas.picture(photo.pixels, box)
    zoom = placed.width / photo.pixels.shape[1]
    for number, die in enumerate(view.count.dice if view.count.trusted else ()):
        x, y, radius = placed.x + die.x * zoom, placed.y + die.y * zoom, die.side * zoom * 0.78
        if number == board.asked_die or die.face == answer:
            canvas.disc((x, y), radius + 9, theme.NIGHT, ring=12)
            canvas.disc((x, y), radius + 6, theme.DIAL[view.dial], ring=6)
    for die in view.count.dice if view.count.trusted and view.phase is Phase.COUNT else ():
        corner = die.side * zoom * 0.5 + 5
        widgets.tag(canvas, (placed.x + die.x * zoom + corner, placed.y + die.y * zoom - corner), die.face)


def _close_up(canvas: Canvas, box: Box, board: GuessocracyBoard, photo: Picture, number: int) -> None:
    assert board.view.count
    die = board.view.count.dice[number]
    reach = max(die.side, 8)
    crop = photo.pixels[max(die.y - reach, 0) : die.y + reach, max(die.x - reach, 0) : die.x + reach]
    if crop.size:
        canvas.picture(crop, box)


def _totals(canvas: Canvas, box: Box, counts: tuple[int, ...], marked: int | None, colour: theme.Colour) -> None:
    for row, face in zip(box.rows(len(FACES), 10), FACES, strict=True):
        canvas.framed(row, colour if face == marked else theme.PANEL)
        spot, rest = row.inset(14, 12).cut_left(72, 14)
        track, figure = rest.cut_right(76, 8)
        widgets.die(canvas, spot, face, colour if face == marked else theme.MUTED)
        known = face <= len(counts)
        for cell in track.inset(0, 14).columns(max([*counts, 6]), 4)[: counts[face - 1] if known else 0]:
            canvas.panel(cell, colour if face == marked else theme.MUTED, 5)
        canvas.text(str(counts[face - 1]) if known else "?", figure, 48, align="centre", bold=True)


def draw(canvas: Canvas, box: Box, board: GuessocracyBoard, show: Show) -> None:
    view = board.view
    assert view.count
    counts, colour = view.count.counts, theme.DIAL[view.dial]
    answer = tally.correct(view.dial, counts) if counts and any(counts) else None
    left, right = box.cut_right(390, 20)
    left, caption = left.cut_bottom(52, 8)
    if board.photo:
        _photo(canvas, left, board, board.photo, answer)
    else:
        canvas.panel(left)
        canvas.text(say("guessocracy.no_photo"), left.inset(40, 40), 44, theme.MUTED, "centre")
    if counts and answer:
        tied = len(tally.tied_for_correct(view.dial, counts)) > 1
        finding = say("guessocracy.finding", dial=say(f"dial.{view.dial}"), face=answer, count=counts[answer - 1])
        canvas.text(
            f"{finding} {say(f'dial.{view.dial}_tie')}" if tied else finding,
            caption,
            36,
            colour,
            "centre",
            bold=True,
        )
        _totals(canvas, right, counts, answer, colour)
    elif board.asked_die is None:
        _totals(canvas, right, board.keyed_counts, len(board.keyed_counts) + 1, colour)
    elif board.photo:
        _close_up(canvas, right, board, board.photo, board.asked_die)
