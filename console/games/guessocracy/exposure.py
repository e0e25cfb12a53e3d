"""How much of a game of Guessocracy has come out."""

from console.games.guessocracy.view import View


def exposure(view: View) -> tuple[int, ...]:
    return view.number, len(view.polls), view.count is not None
