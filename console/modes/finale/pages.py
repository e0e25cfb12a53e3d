"""Works out the finale's pages from a finished game."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Any

from console.app.kits import KITS
from console.modes.finale.boards import Award, Awards, Chart, Evening, FinaleBoard, Place, Podium, Recap, RecapRow
from console.modes.game.mode import GameMode
from console.rules.story import TrueRoll
from console.table.room import SEATS, Result
from console.text.words import say

_RECAP_ROWS = 6


def _places(scores: Mapping[str, int], written: Callable[[str], str]) -> tuple[Place, ...]:
    ranks = {name: 1 + sum(other > score for other in scores.values()) for name, score in scores.items()}
    return tuple(Place(ranks[name], name, written(name)) for name in sorted(ranks, key=ranks.__getitem__))


def _scores_by_round(host: GameMode[Any, Any]) -> list[Mapping[str, int]]:
    past = host.table.past()
    # What is adjusted before a round has begun belongs to that round.
    return [past[0].before.scores, *{move.after.number: move.after.scores for move in past}.values()]


def _recap_row(roll: TrueRoll) -> RecapRow:
    right = sum(said == correct for said, correct in zip(roll.said, roll.correct or (), strict=False))
    remark = say(f"finale.right_{right}" if roll.correct else "finale.unknown")
    return RecapRow(roll.number, roll.counts, roll.said, roll.correct, remark)


def _standings(evening: Sequence[Result]) -> tuple[Place, ...]:
    games = Counter(name for result in evening for name in result.players)
    wins = Counter(name for result in evening for name in result.winners)
    places = _places(
        {name: wins[name] for name in games}, lambda name: say("finale.wins", wins=wins[name], games=games[name])
    )
    return tuple(islice(places, len(SEATS)))


def boards(host: GameMode[Any, Any]) -> Iterator[FinaleBoard]:
    game, scores, evening = host.table.game.name, host.table.view().scores, host.context.room.evening
    written = KITS[game].written
    places, story = _places(scores, lambda name: written(scores[name])), host.table.story()
    yield Podium(host.seats, game, places)
    by_round = _scores_by_round(host)
    yield Chart(host.seats, game, tuple((place, tuple(each.get(place.name) for each in by_round)) for place in places))
    if story.feats:
        awards = [
            Award(say(f"award.{feat.code}"), feat.name, say(f"award.{feat.code}_for", count=feat.amount))
            for feat in story.feats
        ]
        yield Awards(host.seats, game, tuple(awards))
    if len(evening) > 1:
        yield Evening(host.seats, game, _standings(evening))
    rows = tuple(map(_recap_row, story.rolls)) if any(roll.counts for roll in story.rolls) else ()
    for first in range(0, len(rows), _RECAP_ROWS):
        yield Recap(host.seats, game, rows[first : first + _RECAP_ROWS])
