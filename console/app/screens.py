"""One module for each screen. They draw boards, which hold only what the whole room may see."""

from collections.abc import Callable
from typing import Any, NamedTuple

from console.games.guess_club import screens as guess_club
from console.games.guess_club.play.mode import ClubBoard
from console.games.guessocracy import screens as guessocracy
from console.games.guessocracy.play.mode import GuessocracyBoard
from console.games.guessocracy.screens import recap
from console.modes.finale.boards import Awards, Chart, Evening, Podium, Recap
from console.modes.finale.screens import awards, chart, evening, podium
from console.modes.lobby import screen as lobby
from console.modes.lobby.seating import LobbyBoard
from console.modes.setup import screen as checklist
from console.table.show import Checklist, Show
from console.tv import theme
from console.tv.rect import Rect
from console.tv.scene import Scene
from console.tv.theme import Look


class Progress(NamedTuple):
    game: object
    step: tuple[int, ...]  # rises as the game goes on, so that an undo can be told from a move


class Screen(NamedTuple):
    draw: Callable[[Scene, Any, Show], None]
    look: Callable[[Any], Look] = lambda board: theme.LOOKS[board.game]
    step: Callable[[Any], tuple[int, ...]] | None = None  # for a game in play
    beside_headline: Callable[[Scene, Any], Rect] = lambda scene, board: theme.HEADLINE  # returns the room left


SCREENS: dict[type, Screen] = {
    LobbyBoard: Screen(lobby.draw),
    GuessocracyBoard: Screen(guessocracy.draw, guessocracy.look, guessocracy.step, guessocracy.card.beside_headline),
    ClubBoard: Screen(guess_club.draw, lambda _: theme.CLUB, guess_club.step),
    Checklist: Screen(checklist.draw, lambda _: theme.PLAIN),
    Podium: Screen(podium.draw),
    Chart: Screen(chart.draw),
    Awards: Screen(awards.draw),
    Recap: Screen(recap.draw),
    Evening: Screen(evening.draw),
}


def of(board: object) -> Screen:
    return SCREENS[type(board)]


def progress(board: Any) -> Progress | None:
    step = of(board).step
    return Progress((type(board), board.view.setup.seed), step(board)) if step else None


def is_steady(board: object) -> bool:
    """Whether the players are looking at the dice, so that nothing on the TV should catch their eye."""
    return isinstance(board, GuessocracyBoard) and board.survey is not None and board.survey.seconds_left > 0
