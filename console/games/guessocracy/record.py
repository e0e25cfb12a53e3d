"""Game records, as `referee` reads them and `history` prints them. A record is played through the live rules."""

from typing import Any

from msgspec import Struct

from console.games.game import Next, require
from console.games.guessocracy import commands as do
from console.games.guessocracy.rules import apply, start
from console.games.guessocracy.state import DICE, Phase, PlayedRound, State
from console.games.guessocracy.tally import DIALS, FACES
from console.games.records import adjustments, in_round, seat_changes, shaped
from console.games.seating import Adjust, Player, names

NAME = "guessocracy"


class RoundRecord(Struct, frozen=True, omit_defaults=True, kw_only=True):
    dice: list[int] | None = None
    large: list[int]
    small: list[int]
    large_stick: str | None = None
    small_stick: str | None = None
    lost_dice: int | None = None
    card: Any = None


class Record(Struct, frozen=True, omit_defaults=True):
    game: str
    players: list[str]
    rounds: list[Any]
    first_chair: str | None = None
    seat_changes: list[Any] | None = None
    adjustments: list[Any] | None = None


def _play_round(state: State, round_: RoundRecord) -> State:
    require(round_.card is None, "cards_unknown")
    state = apply(state, do.LoseDice(round_.lost_dice or 0))
    require(round_.dice != [], "dice_count", count=0, expected=DICE - state.round.lost_dice)
    state = apply(state, do.Rolled(tuple(do.Die(face) for face in round_.dice or ())))
    for dial, votes in zip(DIALS, (round_.large, round_.small), strict=True):
        require(
            len(votes) == len(state.players),
            "vote_count",
            dial=dial,
            count=len(votes),
            players=len(state.players),
        )
    for name, large, small in zip(names(state.players), round_.large, round_.small, strict=True):
        state = apply(state, do.Vote(name, large, small))
    for dial, holder in zip(DIALS, (round_.large_stick, round_.small_stick), strict=True):
        if holder is not None:
            state = apply(state, do.TakeStick(holder, dial, 0))
        state = apply(state, Next())
    while state.phase not in (Phase.SURVEY, Phase.OVER):
        require(state.phase is not Phase.KEY_COUNTS, "dice_needed")
        state = apply(state, Next())
    return state


def from_record(data: dict[str, Any]) -> State:
    record = shaped(data, Record)
    first_chair = next(iter(record.players), "") if record.first_chair is None else record.first_chair
    state = start(do.Setup(tuple(map(Player, record.players)), first_chair))
    changes = seat_changes(record.seat_changes, len(record.rounds))
    by_hand = adjustments(record.adjustments, len(record.rounds))
    for played in range(len(record.rounds) + 1):
        with in_round(played + 1):
            for change in changes:
                if change.after_round == played:
                    state = apply(state, change.command(len(state.players)))
            for each in by_hand:
                if each.after_round == played:
                    state = apply(state, Adjust(each.name, each.points))
            if played < len(record.rounds):
                require(state.phase is not Phase.OVER, "round_too_many", count=played)
                state = _play_round(state, shaped(record.rounds[played], RoundRecord))
    return state


def _round_record(played: PlayedRound) -> RoundRecord:
    round_ = played.round
    large, small = ([round_.votes[dial][name] for name in played.players] for dial in DIALS)
    holders = {dial: stick.name for dial, stick in round_.sticks.items()}
    return RoundRecord(
        dice=[face for face in FACES for _ in range(round_.counts[face - 1])] if round_.counts else None,
        large=large,
        small=small,
        large_stick=holders.get("large"),
        small_stick=holders.get("small"),
        lost_dice=round_.lost_dice or None,
    )


def to_record(state: State) -> Record:
    """Whole rounds only, so the secrets of a round in play stay in the journal."""
    players = names(state.setup.players)
    first_chair = None if state.setup.first_chair == players[0] else state.setup.first_chair
    return Record(
        NAME,
        players,
        [_round_record(played) for played in state.played],
        first_chair,
        list(state.seat_changes) or None,
        list(state.adjustments) or None,
    )
