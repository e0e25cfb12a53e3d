"""Guessocracy's screens: the moment's own on the left, and the scores on the right."""

from console.games.guessocracy.state import Phase
from console.hosts.guessocracy.host import GuessocracyBoard
from console.show import Show
from console.tv import theme, widgets
from console.tv.canvas import Canvas
from console.tv.screens.guessocracy import count, reveal, scores, survey, vote

_SCREENS = {
    Phase.SURVEY: survey.draw_rules,
    Phase.VOTE: vote.draw,
    Phase.KEY_DIALS: reveal.draw,
    Phase.REVEAL: reveal.draw,
    Phase.CHECK: count.draw,
    Phase.KEY_COUNTS: count.draw,
    Phase.COUNT: count.draw,
    Phase.VERDICT: scores.draw_verdict,
}


def draw(canvas: Canvas, board: GuessocracyBoard, show: Show) -> None:
    view = board.view
    if board.survey:
        survey.draw_look(canvas, board.survey)
    elif view.phase is Phase.OVER:
        entries = [(name, board.seat_of(name), score, str(score)) for name, score in view.scores.items()]
        widgets.ranking(canvas, theme.BODY, entries)
    elif view.phase is Phase.STANDINGS:
        scores.draw_standings(canvas, theme.BODY, board)
    else:
        main, side = theme.BODY.cut_right(450, 24)
        _SCREENS[view.phase](canvas, main, board, show)
        scores.draw_column(canvas, side, board)
