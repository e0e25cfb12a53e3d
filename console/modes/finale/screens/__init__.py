"""The pages that follow a game."""

from collections.abc import Mapping

from console.modes.finale.boards import Awards, Chart, Evening, FinaleBoard, Podium
from console.modes.finale.honours import BestOfAudience, NewRecords
from console.modes.finale.screens import awards, chart, evening, podium
from console.modes.game.spec import GameSpec
from console.tv.screen import Screen, Screens
from console.tv.theme import Look


def screens(games: Mapping[str, GameSpec]) -> Screens:
    def look(board: FinaleBoard) -> Look:
        return games[board.game].look

    return {
        Podium: Screen(podium.draw, look),
        Chart: Screen(chart.draw, look),
        Awards: Screen(awards.draw, look),
        NewRecords: Screen(awards.draw, look),
        BestOfAudience: Screen(evening.draw, look),
        Evening: Screen(evening.draw, look),
    }
