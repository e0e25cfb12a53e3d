"""Computer players. They remember the dice about as badly as people do."""

from random import Random

from console.games.game import Plan
from console.games.guessocracy import tally
from console.games.guessocracy.commands import TakeStick, Vote
from console.games.guessocracy.objections import CLOUT_FOR_BOTH, CLOUT_TO_OBJECT
from console.games.guessocracy.state import Phase
from console.games.guessocracy.tally import FACES, Counts
from console.games.guessocracy.view import View

_NOTICED, _MISREAD = 0.8, 0.08  # chances, for each die
_BOLD, _RASH = 0.6, 0.12  # chances of objecting, with and without good cause


def _memory(view: View, rng: Random) -> Counts:
    seen = [face for face, count in zip(FACES, view.glimpsed or (), strict=False) for _ in range(count)]
    kept = [rng.choice(FACES) if rng.random() < _MISREAD else face for face in seen if rng.random() < _NOTICED]
    return tally.counted(kept or rng.choices(FACES, k=view.dice_in_play))


def _would_object(view: View, name: str, memory: Counts, rng: Random) -> bool:
    poll, large = view.polls[view.dial], view.polls["large"].stick
    clout = CLOUT_FOR_BOTH if large and large.name == name else CLOUT_TO_OBJECT
    if poll.stick or poll.votes[name] == poll.majority or view.scores[name] < clout:
        return False
    good_cause = memory[poll.majority - 1] != memory[poll.votes[name] - 1]
    return rng.random() < (_BOLD if good_cause else _RASH)


def move(view: View, name: str) -> Plan | None:
    def chance(purpose: str) -> Random:
        return Random(f"{view.setup.seed}/{view.number}/{name}/{purpose}")

    memory = _memory(view, chance("memory"))
    if view.phase is Phase.VOTE and name not in view.locked:
        vote = Vote(name, tally.correct("large", memory), tally.correct("small", memory))
        return Plan((view.number, "vote"), chance("vote").uniform(1, 3.5), vote)
    if view.phase is Phase.REVEAL and _would_object(view, name, memory, rng := chance(view.dial)):
        seconds = view.setup.stick_seconds * rng.uniform(0.35, 0.8)  # slow enough for a person to be first
        take = TakeStick(name, view.dial, round(seconds * 1000))
        return Plan((view.number, view.dial), view.setup.lag_seconds + seconds, take)
    return None
