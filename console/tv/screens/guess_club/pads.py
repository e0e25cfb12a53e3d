"""Pads: one, a reveal with its matches, a drawing at full size, and all those left hidden."""

from console.games.guess_club.state import PADS, Pad
from console.hosts.guess_club import narration
from console.hosts.guess_club.host import ClubBoard
from console.tv import theme, widgets
from console.tv.canvas import Canvas
from console.tv.theme import Box
from console.words import say


def pad(canvas: Canvas, box: Box, shown: Pad, size: float, *, disputed: bool = False) -> None:
    canvas.panel(box, theme.GOLD if disputed else theme.BAD if shown.invalid else theme.PAPER, 12)
    sheet = box.square(min(box.width, box.height) * 0.92)
    for stroke in shown.drawing:
        points = zip(stroke[::2], stroke[1::2], strict=True)
        placed = [(sheet.x + x * sheet.width / 255, sheet.y + y * sheet.height / 255) for x, y in points]
        canvas.stroke(placed, max(sheet.width / 60, 2), theme.NIGHT)
    if not shown.drawing:
        text = shown.text or say("guess-club.on_paper")
        canvas.text(
            say("guess-club.ruled_out", text=text) if shown.invalid else text,
            box.inset(8, 1),
            size,
            theme.NIGHT,
            "centre",
            bold=True,
        )


def _owned(canvas: Canvas, box: Box, board: ClubBoard, name: str, number: int, size: float) -> None:
    dispute = board.view.dispute
    pad(
        canvas,
        box,
        board.view.pads[name][number],
        size,
        disputed=bool(dispute and (dispute.name, dispute.pad) == (name, number)),
    )


def _matches(canvas: Canvas, box: Box, board: ClubBoard, across: int) -> None:
    assert board.view.revealed
    matches = board.view.revealed.matches
    if not matches:
        canvas.text(say("guess-club.no_matches"), box, 34, theme.MUTED, "centre")
    for cell, (name, number) in zip(box.grid(len(matches), across, 8, 130), matches.items(), strict=True):
        label, sheet = cell.cut_top(36, 2)
        widgets.player(canvas, label, name, board.seat_of(name), 26)
        _owned(canvas, sheet, board, name, number, 34)


def draw_reveal(canvas: Canvas, box: Box, board: ClubBoard) -> None:
    revealed = board.view.revealed
    assert revealed
    top, below = box.cut_top(140, 12)
    label, sheet = top.cut_left(300, 16)
    widgets.player(canvas, label, revealed.name, board.seat_of(revealed.name), 40)
    _owned(canvas, sheet, board, revealed.name, revealed.pad, 84)
    _matches(canvas, below, board, 4)


def draw_drawing(canvas: Canvas, box: Box, board: ClubBoard) -> None:
    revealed = board.view.revealed
    assert revealed
    sheet, side = box.cut_left(860, 24)
    label, below = side.cut_top(70, 12)
    _owned(canvas, sheet, board, revealed.name, revealed.pad, 84)
    widgets.player(canvas, label, revealed.name, board.seat_of(revealed.name), 46)
    _matches(canvas, below, board, 2)


def draw_hidden(canvas: Canvas, box: Box, board: ClubBoard) -> None:
    view = board.view
    holders = [name for name in view.pads if view.hidden(name)]
    rows, below = box.cut_bottom(40, 6)
    for row, name in zip(rows.rows(len(holders), 6, 130), holders, strict=True):
        label, cells = row.cut_left(290, 12)
        widgets.player(canvas, label, name, board.seat_of(name), 32)
        widest = max(len(view.hidden(each)) for each in holders)
        for cell, number in zip(cells.columns(min(max(widest, 4), PADS), 6), view.hidden(name), strict=False):
            _owned(canvas, cell, board, name, number, 34)
    bonus = " ".join(narration.payment(each) for each in view.payments)
    canvas.text(f"{narration.topic(view)} · {bonus}" if bonus else narration.topic(view), below, 28, theme.GOLD)
