"""Guess Club's screens: a club's card table."""

from console.games.guess_club.play.mode import ClubBoard
from console.games.guess_club.rules.state import Phase
from console.games.guess_club.screens import chips, pads, preparing, seats, table
from console.table.show import Show
from console.tv.scene import Scene

_PREPARING = (Phase.CATEGORY, Phase.PROPOSAL, Phase.REFERENCES, Phase.WRITING)
_AN_ACTION = (Phase.MATCH, Phase.DISPUTE, Phase.PAID, Phase.TURN)  # the turn that follows it comes last


def draw(scene: Scene, board: ClubBoard, show: Show) -> None:
    view, flows = board.view, chips.flows(scene, board.view)
    if pads.shows_a_drawing(view):
        pads.draw_drawing(scene, board)
        return
    if view.phase is Phase.CATEGORY:
        preparing.draw_card(scene, view)
    elif view.phase in _PREPARING:
        preparing.draw_category(scene, view)
    elif view.closing and view.phase in (Phase.SHOWDOWN, Phase.DISPUTE):
        pads.draw_hidden(scene, board)
    else:
        table.draw(scene, board, flows)
        seats.draw(scene, board, flows)
        chips.draw_flights(scene, board, flows)
        return
    seats.draw(scene, board, flows)


def step(board: ClubBoard) -> tuple[int, ...]:
    view = board.view
    if view.closing:
        return view.number, 2, max(list(Phase).index(view.phase), list(Phase).index(Phase.SHOWDOWN)), len(view.settled)
    if view.phase in _AN_ACTION:
        claims = len(view.revealed.matches) if view.revealed else 0
        settling = max(_AN_ACTION.index(view.phase) - 1, 0)
        return view.number, 1, view.actions, settling, len(view.settled), claims
    return view.number, 0, len(view.dealt), list(Phase).index(view.phase), len(view.pads)
