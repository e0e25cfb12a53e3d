"""The pages of the finale, as the TV draws them. Every text is ready to show."""

from dataclasses import dataclass

from console.table.show import Board

Rows = list[tuple[str, str]]  # a page as phones list it: a name, and what it says of them


@dataclass(frozen=True)
class Place:
    rank: int  # from 1; ties share one
    name: str
    score: str


@dataclass(frozen=True)
class FinaleBoard(Board):
    game: str


@dataclass(frozen=True)
class Podium(FinaleBoard):
    places: tuple[Place, ...]  # best first, up to eight

    def rows(self) -> Rows:
        return [(place.name, place.score) for place in self.places]


@dataclass(frozen=True)
class Chart(FinaleBoard):
    lines: tuple[tuple[Place, tuple[int | None, ...]], ...]  # the score at the start and after each round; None if away

    def rows(self) -> Rows:
        return [
            (place.name, " → ".join(str(each) for each in scores if each is not None)) for place, scores in self.lines
        ]


@dataclass(frozen=True)
class Award:
    title: str
    name: str
    reason: str


@dataclass(frozen=True)
class Awards(FinaleBoard):
    awards: tuple[Award, ...]  # one to four

    def rows(self) -> Rows:
        return [(award.name, f"{award.title} · {award.reason}") for award in self.awards]


@dataclass(frozen=True)
class Evening(FinaleBoard):
    places: tuple[Place, ...]  # up to eight; the score is a short sentence, such as "2 wins in 3 games"

    def rows(self) -> Rows:
        return [(place.name, place.score) for place in self.places]
