"""What a game asks its audience. It is all worked out from public views, so the audience can learn no secret."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from console.rules.story import Story

# Of a round: before there is anything to vote on, the vote, after it, and once the round is scored.
Moment = Literal["early", "open", "closed", "settled"]
Answers = tuple[int, ...]  # one for each question


@dataclass(frozen=True)
class Question:
    code: str  # its sentences are `audience.CODE` and `audience.CODE_short`
    choices: range


@dataclass(frozen=True)
class AudienceRules:
    questions: Callable[[Any], tuple[Question, ...]]
    moment: Callable[[Any], Moment]
    answers: Callable[[Any], Answers | None]  # of a settled round, if the table has seen them
    late_answers: Callable[[Story], Mapping[int, Answers]] = lambda story: {}  # by round, once the game is over
    points: Callable[[int, int], int] = lambda vote, answer: int(vote == answer)
