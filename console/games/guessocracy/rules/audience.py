"""The audience votes on both dials, and gains a point for each that is correct."""

from console.games.guessocracy.rules import tally
from console.games.guessocracy.rules.state import Phase
from console.games.guessocracy.rules.story import StoryOfRolls
from console.games.guessocracy.rules.tally import DIALS, FACES
from console.games.guessocracy.rules.view import View
from console.rules.audience import Answers, AudienceRules, Moment, Question
from console.rules.story import Story

_QUESTIONS = tuple(Question(dial, FACES) for dial in DIALS)
_MOMENTS: dict[Phase, Moment] = {Phase.SURVEY: "early", Phase.VOTE: "open", Phase.STANDINGS: "settled"}


def _answers(view: View) -> Answers | None:
    counts = view.count.counts if view.count else None
    return tuple(tally.correct(dial, counts) for dial in DIALS) if counts and any(counts) else None


def _late_answers(story: Story) -> dict[int, Answers]:
    assert isinstance(story, StoryOfRolls)
    return {roll.number: roll.correct for roll in story.rolls if roll.correct}


AUDIENCE = AudienceRules(lambda _: _QUESTIONS, lambda view: _MOMENTS.get(view.phase, "closed"), _answers, _late_answers)
