"""Each player's cash, loans and pads, and whose turn it is."""

from console.games.guess_club.state import PADS, Phase
from console.hosts.guess_club import narration
from console.hosts.guess_club.host import ClubBoard
from console.tv import theme, widgets
from console.tv.canvas import Canvas
from console.tv.theme import Box
from console.words import say


def _status(canvas: Canvas, box: Box, board: ClubBoard, name: str) -> None:
    view = board.view
    if view.phase is Phase.WRITING:
        state = "written" if name in view.pads else "still_writing" if name in view.awaited else "on_paper"
        canvas.text(say(f"guess-club.{state}"), box, 24, theme.GOOD if name in view.pads else theme.MUTED)
    elif name in view.pads:
        cards, markers = box.cut_left(190, 16)
        for number, card in enumerate(cards.inset(0, box.height / 2 - 9).columns(PADS, 6)):
            canvas.panel(card, theme.PAPER if number < len(view.hidden(name)) else theme.RAISED, 4)
        for number in range(view.markers_left(name)):
            canvas.disc((markers.x + 8 + number * 22, markers.centre[1]), 8, theme.PLAYERS[board.seat_of(name) - 1])
    elif name == view.starter:
        canvas.text(say("guess-club.starter"), box, 24, theme.MUTED)


def draw(canvas: Canvas, box: Box, board: ClubBoard) -> None:
    view = board.view
    in_turn = view.active if view.pads and view.phase is not Phase.WRITING and not view.closing else None
    for row, name in zip(box.rows(len(view.cash), 4, 104), view.cash, strict=True):
        canvas.framed(row, theme.GOLD if name == in_turn else theme.PANEL)
        spot, rest = row.inset(14, 3).cut_left(44, 12)
        above, below = rest.inset(0, max(rest.height - 76, 0) / 2).cut_bottom(30)
        (label, cash), (status, loan) = above.cut_right(116, 6), below.cut_right(136, 6)
        widgets.badge(canvas, spot, board.seat_of(name))
        canvas.text(name, label, 32, bold=True)
        canvas.text(narration.dollars(view.cash[name]), cash, 34, align="right", bold=True)
        _status(canvas, status, board, name)
        if view.loans[name]:
            canvas.text(
                say("guess-club.owes", amount=narration.dollars(view.loans[name])), loan, 24, theme.BAD, "right"
            )
