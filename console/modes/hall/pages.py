"""The pages of the hall of fame, as the TV draws them. Every text is ready to show."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from console.records import rankings
from console.records.keeper import Records
from console.rules.figures import Figures, Ranking
from console.table.show import Stage
from console.text.words import listed, say

SIDE_BY_SIDE = 3  # lists; more go in two rows, and are shorter
_LONG_LIST, _SHORT_LIST = 7, 3


@dataclass(frozen=True)
class Row:
    rank: int  # from 1; ties share one
    name: str
    amount: str


@dataclass(frozen=True)
class HallBoard:
    game: str  # whose look it takes


@dataclass(frozen=True)
class Lists(HallBoard):
    lists: tuple[tuple[str, tuple[Row, ...]], ...]  # up to six, each with its title


@dataclass(frozen=True)
class DiceChart(HallBoard):
    faces: tuple[int, ...]  # how often each came up
    expected: tuple[float, ...]


def _lists(game: str, shown: Sequence[Ranking], figures: Figures) -> Lists:
    led = [(ranking, leaders) for ranking in shown if (leaders := rankings.leaders(ranking, figures))]
    lists = []
    for ranking, leaders in led:
        top = leaders[: _LONG_LIST if len(led) <= SIDE_BY_SIDE else _SHORT_LIST]
        merits = [each.merit for each in top]
        rows = (Row(merits.index(each.merit) + 1, listed(each.names), rankings.written(ranking, each)) for each in top)
        lists.append((rankings.title(ranking), tuple(rows)))
    return Lists(game, tuple(lists))


def stages(records: Records, chosen_game: str) -> Iterator[Stage]:
    figures, corner, rolls = records.figures, say("hall.title"), records.figures.rolls
    board = _lists(chosen_game, rankings.OF_ALL_GAMES, figures)
    yield Stage("hall", "", corner, say("hall.line" if board.lists else "hall.empty"), board)
    for game in records.games:
        if (board := _lists(game.name, game.statistics.rankings, figures)).lists:
            yield Stage("hall_game", corner, say(f"games.{game.name}"), say("hall.game_line"), board)
    verdict = rankings.fairness(rolls)
    line = say(f"hall.{verdict}_line", count=rolls.count, fewest=rankings.FEWEST_ROLLS)
    chart = DiceChart(chosen_game, rolls.faces, tuple(sides / 6 for sides in rolls.sides))
    yield Stage("hall_dice", corner, say(f"hall.{verdict}"), line, chart)
