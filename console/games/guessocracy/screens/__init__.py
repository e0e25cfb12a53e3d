"""Guessocracy's screens: an election night."""

from console.games.guessocracy.play.mode import GuessocracyBoard
from console.games.guessocracy.rules.state import Phase
from console.games.guessocracy.rules.tally import DIALS
from console.games.guessocracy.screens import card, check, count, reveal, standings, survey, verdict, vote
from console.table.show import Show
from console.tv import theme
from console.tv.scene import Scene
from console.tv.theme import Look

__all__ = ["card", "draw", "look", "step"]

_SCREENS = {
    Phase.SURVEY: survey.draw,
    Phase.VOTE: vote.draw,
    Phase.KEY_DIALS: reveal.draw_keying,
    Phase.REVEAL: reveal.draw,
    Phase.CHECK: check.draw_doubt,
    Phase.KEY_COUNTS: check.draw_keying,
    Phase.COUNT: count.draw,
    Phase.VERDICT: verdict.draw,
    Phase.STANDINGS: standings.draw,
    Phase.OVER: standings.draw,
}


def draw(scene: Scene, board: GuessocracyBoard, show: Show) -> None:
    _SCREENS[board.view.phase](scene, board, show)


def look(board: GuessocracyBoard) -> Look:
    return theme.PLAIN if board.survey else theme.STUDIO


def step(board: GuessocracyBoard) -> tuple[int, ...]:
    view, order = board.view, list(Phase).index
    polls = view.polls.values()
    if view.phase in (Phase.KEY_DIALS, Phase.REVEAL):
        taken = sum(poll.stick is not None for poll in polls)
        return view.number, order(Phase.REVEAL), DIALS.index(view.dial), order(view.phase), taken
    if view.phase in (Phase.CHECK, Phase.KEY_COUNTS, Phase.COUNT, Phase.VERDICT):
        earlier = sum(poll.verdict is not None for poll in polls) - (view.phase is Phase.VERDICT)
        return view.number, order(Phase.VERDICT), earlier, order(view.phase)
    return view.number, order(view.phase), len(view.locked)
