"""How much of a game of Guessocracy has come out."""

from console.games.guessocracy.rules.state import Phase
from console.games.guessocracy.rules.view import View


def exposure(view: View) -> tuple[int, ...]:
    """Once the game is over, the recap can show every roll."""
    return view.number, len(view.polls), view.count is not None, view.phase is Phase.OVER
