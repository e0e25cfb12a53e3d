"""What the hosts of all games share: a memory of the standings, and the crowning of the winner."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar

from console.audio.script import Line, Script, Timing
from console.rules.game import leaders
from console.table.show import Board, Show

_AFTER_THE_FANFARE = 1.3  # seconds
_NUDGES = (15.0, 40.0, 90.0)  # seconds of waiting, at each of which the host names who is awaited


class Commentator(ABC):
    """A game's host. It sees only what the TV sees, so it cannot give a secret away.

    Its section of the catalogue needs the moments winner, winners, close_win, comeback_win and good_night.
    """

    board: ClassVar[type[Board]]  # that the game's mode shows
    persona: ClassVar[str]  # that section
    music: ClassVar[str]  # the name of its score
    beats: ClassVar[tuple[str, ...]] = ()  # moments that must be said on time to the frame
    smallest_lead: ClassVar[int] = 1

    def __init__(self) -> None:
        self._game: Hashable = None
        self.standings: dict[int, Mapping[str, int]] = {}  # the latest scores seen in each round

    @abstractmethod
    def script(self, board: Any, show: Show) -> Script: ...

    def forget(self) -> None:
        """A new game has begun."""
        self.standings = {}

    def note(self, show: Show, number: int, scores: Mapping[str, int]) -> None:
        game = show.stage.progress.game if show.stage.progress else None
        if game != self._game:
            self._game = game
            self.forget()
        self.standings = {each: seen for each, seen in self.standings.items() if each < number} | {number: scores}

    def was_last(self, name: str) -> bool:
        """Alone, at the end of an earlier round."""
        earlier = list(self.standings.values())[:-1]
        return any(leaders({each: -score for each, score in scores.items()}) == [name] for scores in earlier)

    def line(
        self,
        moment: str,
        *names: str,
        timing: Timing = "cue",
        after: float = 0,
        chatter: bool = False,
        **values: object,
    ) -> Line:
        return Line(f"{self.persona}.{moment}", names, values, timing, after, chatter)

    def remark(self, moment: str, *names: str, after: float = 0) -> Line:
        """For when the host is free, chatty, and has the time."""
        return self.line(moment, *names, timing="next", after=after, chatter=True)

    def nudges(self, moment: str, names: Sequence[str], patience: float = 1) -> list[Line]:
        return [self.line(moment, *names, timing="next", after=after * patience) for after in _NUDGES if names]

    def scene(
        self, board: Board, key: Hashable, lines: Iterable[Line], *, music: str | None, seconds: float | None = None
    ) -> Script:
        """With no music, the scene is one for silence."""
        coming = self.expecting({name: seat for name, (seat, _) in board.seats.items()})
        return replace(
            coming, scene=(self._game, key), lines=tuple(lines), music=music, seconds=seconds, hushed=music is None
        )

    def expecting(self, seats: Mapping[str, int]) -> Script:
        """Says nothing, and has all that this game needs made ahead."""
        return Script(
            seats=seats,
            personas=(self.persona,),
            beats=tuple(f"{self.persona}.{moment}" for moment in self.beats),
            next_music=(self.music, "tension", "finale"),
        )

    def crowning(self, winners: Sequence[str]) -> tuple[Line, ...]:
        lines = [self.line("winners" if winners[1:] else "winner", *winners, after=_AFTER_THE_FANFARE)]
        scores = sorted(next(reversed(self.standings.values()), {}).values(), reverse=True)
        if not winners[1:] and self.was_last(winners[0]):
            lines.append(self.remark("comeback_win", after=_AFTER_THE_FANFARE))
        elif scores[1:] and scores[0] - scores[1] == self.smallest_lead:
            lines.append(self.remark("close_win", after=_AFTER_THE_FANFARE))
        return (*lines, self.remark("good_night", after=_AFTER_THE_FANFARE))
