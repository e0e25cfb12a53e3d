"""Challenges. An answer or a claim stands until a show of hands says otherwise."""

from dataclasses import replace

from console.games.guess_club.rules import actions
from console.games.guess_club.rules.commands import Challenge, ShowOfHands
from console.games.guess_club.rules.state import Phase, State
from console.rules.game import require


def possible(state: State) -> list[Challenge]:
    """What can be challenged now. Each thing is voted on once."""
    pads = state.round.pads
    if state.phase is Phase.SHOWDOWN:
        found = [
            Challenge(name, n, "invalid") for name in state.names for n, pad in enumerate(pads[name]) if not pad.shown
        ]
    elif state.phase is Phase.MATCH:
        revealed = state.revealed
        found = [Challenge(revealed.name, revealed.pad, "invalid")]
        for name, pad in revealed.matches.items():
            found += [Challenge(name, pad, "different"), Challenge(name, pad, "invalid")] * (name in revealed.claimed)
    else:
        return []
    return [each for each in found if each not in state.round.settled and not pads[each.name][each.pad].invalid]


def challenge(state: State, raised: Challenge) -> State:
    require(raised in possible(state), "no_challenge")
    return replace(state.in_round(dispute=raised, tied=False), phase=Phase.DISPUTE)


def _alike(state: State, dispute: Challenge) -> list[Challenge]:
    """A ruling on a hidden pad holds for every hidden pad that says the same."""
    equals = (
        actions.hidden_equals(state, state.round.pads[dispute.name][dispute.pad].text) if state.round.closing else {}
    )
    return [dispute, *(Challenge(name, pad, "invalid") for name, pad in equals.items())]


def rule(state: State, hands: ShowOfHands) -> State:
    dispute = state.round.dispute
    assert dispute
    if hands.result == "tie":
        require(not state.round.tied, "not_now")
        return state.in_round(tied=True)
    ruled = _alike(state, dispute)
    state = state.in_round(dispute=None, tied=False, held=False, settled=state.round.settled.union(ruled))
    state = replace(state, phase=Phase.SHOWDOWN if state.round.closing else Phase.MATCH)
    if hands.result == "stands":
        return state
    if dispute.ground == "different":
        return actions.drop_claim(state, dispute.name)
    for each in ruled:
        state = state.with_pad(each.name, each.pad, invalid=True)
    return state
