"""The table during the actions: the track, the bowl, the reveal and the payments."""

from collections import Counter
from dataclasses import replace

from console.games.guess_club.money import CHIP
from console.games.guess_club.state import Phase
from console.games.guess_club.view import View
from console.hosts.guess_club import narration
from console.hosts.guess_club.host import ClubBoard
from console.tv import theme, widgets
from console.tv.canvas import Canvas
from console.tv.screens.guess_club import pads
from console.tv.theme import Box
from console.words import say

_MOST_CHIPS = 30
_ANSWERS_LISTED = 12


def _track(canvas: Canvas, box: Box, board: ClubBoard) -> None:
    view = board.view
    for number, cell in enumerate(box.columns(view.setup.track + 1, 5)):
        here = number == view.token
        canvas.panel(cell, theme.GOLD if here else theme.PANEL, 10)
        figure, slots = cell.inset(2, 3).cut_top(46)
        canvas.text(
            str(number),
            figure,
            34,
            theme.NIGHT if here else theme.PAPER if number > view.token else theme.MUTED,
            "centre",
            bold=True,
        )
        markers = [marker for marker in view.markers if marker.number == number]
        for slot, marker in zip(slots.rows(2, 2), markers, strict=False):
            canvas.disc(slot.centre, min(slot.width, slot.height) / 2, theme.NIGHT)
            widgets.badge(canvas, slot.inset(2, 2), board.seat_of(marker.name))


def _bowl(canvas: Canvas, box: Box, view: View) -> None:
    canvas.panel(box)
    figure, rest = box.inset(10, 4).cut_top(50)
    chips, bonus = rest.cut_bottom(32)
    canvas.text(
        say("guess-club.bowl", amount=narration.dollars(view.bowl)), figure, 36, theme.GOLD, "centre", bold=True
    )
    for cell in chips.grid(_MOST_CHIPS, 10, 1)[: view.bowl // CHIP]:
        canvas.disc(cell.centre, 7.5, theme.GOLD)
    canvas.text(say("guess-club.bonus", amount=narration.dollars(view.bonus)), bonus, 24, theme.MUTED, "centre")


def _payments(canvas: Canvas, box: Box, view: View) -> None:
    totals = Counter(view.payments)  # the same fine twice is shown once, doubled
    lines = [narration.payment(replace(payment, amount=payment.amount * times)) for payment, times in totals.items()]
    across = 1 if len(lines) <= 7 else 2
    for row, line in zip(box.grid(len(lines), across, 4, 70), lines, strict=True):
        canvas.text(line, row.inset(8, 0), 38 if across == 1 else 28, bold=True)


def _answers_so_far(view: View) -> str:
    shown = [view.pads[each.name][each.pad] for each in view.reveals if each.name in view.pads]
    texts = [pad.text for pad in shown if pad.text][::-1][:_ANSWERS_LISTED]
    return say("guess-club.so_far", answers=say("common.comma").join(texts)) if texts else ""


def draw(canvas: Canvas, box: Box, board: ClubBoard) -> None:
    view = board.view
    top, rest = box.cut_top(140, 12)
    track, bowl = top.cut_right(220, 10)
    middle, examples = rest.cut_bottom(100 if view.references else 68, 6)
    _track(canvas, track, board)
    _bowl(canvas, bowl, view)
    canvas.text(narration.examples(view), examples, 26, theme.MUTED)
    if view.phase in (Phase.MATCH, Phase.DISPUTE):
        pads.draw_reveal(canvas, middle, board)
        return
    canvas.panel(middle)
    middle = middle.inset(24, 12)
    if view.phase is Phase.TURN:
        middle, so_far = middle.cut_bottom(120, 6)
        canvas.text(_answers_so_far(view), so_far, 30, theme.MUTED)
        if not view.actions:
            canvas.text(say("guess-club.how_2"), middle, 38)
    _payments(canvas, middle, view)
