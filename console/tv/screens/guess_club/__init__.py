"""Guess Club's screens."""

from console.games.guess_club.state import Phase
from console.hosts.guess_club import narration
from console.hosts.guess_club.host import ClubBoard
from console.show import Show
from console.tv import theme, widgets
from console.tv.canvas import Canvas
from console.tv.screens.guess_club import pads, preparing, purses, table


def draw(canvas: Canvas, board: ClubBoard, show: Show) -> None:
    view = board.view
    said = view.pads[view.revealed.name][view.revealed.pad] if view.revealed else None
    if view.phase in (Phase.OVER, Phase.FOURTH):
        entries = [(name, board.seat_of(name), score, narration.dollars(score)) for name, score in view.scores.items()]
        widgets.ranking(canvas, theme.BODY, entries)
    elif view.closing and view.phase is not Phase.PAYOUT:
        pads.draw_hidden(canvas, theme.BODY, board)
    elif said and said.drawing and view.phase is not Phase.PAID:
        pads.draw_drawing(canvas, theme.BODY, board)
    else:
        main, side = theme.BODY.cut_right(520, 20)
        purses.draw(canvas, side, board)
        if view.phase is Phase.CATEGORY:
            preparing.draw_card(canvas, main, view)
        elif view.phase in (Phase.PROPOSAL, Phase.REFERENCES, Phase.WRITING):
            preparing.draw_category(canvas, main, view)
        else:
            table.draw(canvas, main, board)
