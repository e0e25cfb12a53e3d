import json
from random import Random

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from console.cli.referee import score
from console.games.guessocracy import cards
from console.games.guessocracy.play.dealer import for_table
from console.games.guessocracy.rules import GAME, tally, worth
from console.games.guessocracy.rules import commands as do
from console.games.guessocracy.rules.card import COLOURS, SIZES
from console.games.guessocracy.rules.state import Phase
from console.rules.game import Next, Refusal
from console.rules.player import Player
from console.rules.seating import Join, Leave, SetControl

DICE = [1, 1, 1, 1, 1, 3, 3, 3, 4, 4, 4, 6, 6, 2]
PLAYERS = ["Ana", "Ben", "Cy", "Di"]
WORKED = {"dice": DICE, "large": [4, 4, 1, 3], "small": [2, 6, 2, 5]}
LEVEL = {"large": [1, 1, 1, 1], "small": [1, 1, 1, 1]}  # everybody gains 2


def referee(*rounds, players=PLAYERS, **more):
    return score(json.dumps({"game": "guessocracy", "players": players, "rounds": rounds, **more}))


def scores(*rounds, **more):
    return list(referee(*rounds, **more)["scores"].values())


def test_the_worked_example_step_by_step():
    assert scores(WORKED) == [5, 4, 4, 3]
    assert scores(WORKED | {"large_stick": "Di"}) == [4, 3, 9, 4]
    assert referee(WORKED | {"large_stick": "Di", "small_stick": "Ben"}) == {
        "scores": {"Ana": 4, "Ben": 0, "Cy": 9, "Di": 4},
        "finished": False,
        "winners": [],
    }


def test_ties_go_high_on_the_large_dial_and_low_on_the_small():
    counts = tally.counted([2, 2, 2, 2, 5, 5, 5, 5, 3, 3, 6, 6, 4, 4])
    assert (tally.correct("large", counts), tally.correct("small", counts)) == (5, 3)  # 1 does not show at all
    assert (tally.majority("large", [1, 2, 3]), tally.majority("small", [4, 2, 6])) == (3, 2)
    assert (tally.majority("large", [2, 2, 5, 5, 6]), tally.majority("small", [2, 2, 5, 5, 1])) == (5, 2)


def test_objecting_to_ones_own_majority_costs_four_and_needs_no_dice():
    assert scores({**WORKED, "dice": None, "large_stick": "Ana"}) == [1, 4, 4, 3]


def test_no_score_goes_below_zero():
    assert (
        scores({"large": [4, 4, 1, 3], "small": [1, 2, 3, 4], "large_stick": "Ben"}, WORKED | {"large_stick": "Ben"})[1]
        == 0
    )


def test_an_objector_under_three_is_not_heard():
    broke = WORKED | {"small_stick": "Di"}  # Di falls to 0
    assert scores(broke, {**WORKED, "dice": None, "large_stick": "Di"}) == [7, 5, 5, 0]


def test_an_objector_who_voted_correctly_gains_the_dice_too():
    assert scores(WORKED | {"large_stick": "Cy"}) == [4, 3, 10, 3]


def test_below_six_the_second_stick_goes_back_free_even_from_the_majority():
    assert scores(WORKED | {"large_stick": "Cy", "small_stick": "Cy"}) == [4, 3, 10, 3]


def test_the_six_is_checked_once_before_the_large_stick():
    overruled = {"dice": DICE, "large": [1, 1, 1, 3], "small": [6, 6, 6, 2], "large_stick": "Di", "small_stick": "Di"}
    # Di has 7, drops to 4, and is still heard on the small stick: +1, and +1 for the one die.
    assert scores(LEVEL, LEVEL, overruled) == [8, 8, 8, 6]


def test_the_small_stick_sees_the_scores_that_the_large_one_left():
    round_ = {"dice": DICE, "large": [1, 1, 1, 3], "small": [6, 6, 6, 2], "large_stick": "Di", "small_stick": "Di"}
    lift = {"large": [1, 1, 1, 1], "small": [1, 1, 1, 2]}
    assert scores(LEVEL, lift, round_)[3] == 5  # from 6: down to 3, and just heard


@pytest.mark.parametrize(("players", "rounds"), [(3, 6), (4, 4), (5, 5), (6, 6)])
def test_everybody_chairs_once_or_with_three_twice(players, rounds):
    names, level = list("ABCDEF")[:players], {"large": [1] * players, "small": [1] * players}
    assert not referee(*[level] * (rounds - 1), players=names)["finished"]
    assert referee(*[level] * rounds, players=names)["winners"] == names
    assert referee(*[level] * (rounds + 1), players=names)["error"].startswith(f"round {rounds + 1}:")


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ({"dice": DICE[1:]}, "13 dice"),
        ({"dice": []}, "0 dice"),
        ({"dice": [6] * 14}, "Fourteen 6s"),
        ({"dice": [7, *DICE[1:]]}, "cannot show 7"),
        ({"dice": DICE, "lost_dice": 1}, "13 are in play"),
        ({"lost_dice": 14}, "can be lost"),
        ({"large": [9, 1, 1, 1]}, "cannot be 9"),
        ({"large": [True, 1, 1, 1]}, "large[0]"),
        ({"small": [1, 1, 1]}, "3 small dials"),
        ({"large_stick": "Zed"}, "Zed is not in this game"),
        ({"dice": None, "large_stick": "Di"}, "dice must be given"),
        ({"large_stik": "Di"}, "Did you mean large_stick"),
        ({"card": {"name": "x"}}, "unknown field `name`"),
    ],
)
def test_an_impossible_round_is_named(fault, cause):
    error = referee(LEVEL, WORKED | fault)["error"]
    assert error.startswith("round 2:")
    assert cause in error


def test_thirteen_sixes_can_be_when_a_die_is_lost():
    assert scores(WORKED | {"dice": [6] * 13, "lost_dice": 1, "large_stick": "Di"}) == [4, 3, 4, 4]


@pytest.mark.parametrize("players", [["A", "B"], list("ABCDEFG"), ["A", "B", "A"], ["A", "B", " "]])
def test_the_players_are_three_to_six_different_names(players):
    assert "error" in referee(players=players)


def test_a_newcomer_starts_on_three_and_adds_a_round():
    five, joins = {"large": [1] * 5, "small": [1] * 5}, [{"after_round": 1, "join": "Eve", "place": 1}]
    assert referee(LEVEL, five, seat_changes=joins)["scores"] == {"Ana": 7, "Eve": 5, "Ben": 7, "Cy": 7, "Di": 7}
    assert not referee(LEVEL, *[five] * 3, seat_changes=joins)["finished"]
    assert referee(LEVEL, *[five] * 4, seat_changes=joins)["finished"]


def test_a_leavers_turn_as_chair_is_dropped_and_below_three_the_game_ends():
    three = {"large": [1] * 3, "small": [1] * 3}
    assert referee(LEVEL, three, three, seat_changes=[{"after_round": 1, "leave": "Di"}])["finished"]
    both = [{"after_round": 1, "leave": name} for name in ("Di", "Cy")]
    assert referee(LEVEL, seat_changes=both)["winners"] == ["Ana", "Ben"]


def any_die(rng, face, pink):
    doubts = tuple(feature for feature in ("size", "colour", "pink") if rng.random() < 0.05)
    size, colour = rng.choice(SIZES), rng.choice(COLOURS)
    return do.Die(face, size=size, colour=colour, pink=pink, doubted=rng.random() < 0.05, doubts=doubts)


def any_dice_command(rng, state):
    card, count = state.round.card, GAME.view(state, None).count
    if count and count.question:
        trait = count.question.trait
        return do.SettleDie(count.question.die, **{trait: rng.choice(worth.values(trait, card))})
    if state.phase is Phase.SURVEY and not card and rng.random() < 0.7:
        return do.TurnUp(for_table(rng.choice(cards.built_in()), COLOURS, rng))
    pink = rng.randrange(16)
    dice = tuple(any_die(rng, rng.randint(1, 6), number == pink) for number in range(state.round.dice_in_play))
    return do.KeyCounts(worth.counts_under(card, dice)) if count else do.Rolled(dice, rng.random() < 0.9)


def any_command(rng, state):
    if state.phase in (Phase.SURVEY, Phase.CHECK, Phase.KEY_COUNTS) and rng.random() < 0.4:
        return any_dice_command(rng, state)
    name, dial, face = rng.choice([*state.scores, "Eve"]), rng.choice(tally.DIALS), rng.randint(1, 6)
    rare = [
        Join(Player(name), 1),
        Leave(name),
        SetControl(name, rng.choice(["own", "table"])),
        do.LoseDice(rng.randrange(3)),
    ]
    rare += [do.Unlock(name), do.CountByHand(), do.Rolled(), do.KeyDial(name, dial, None)]
    rare += [do.SetPace(5, face, 0.1), do.TurnUp(None), do.SettleDie(rng.randrange(14), face)]
    usual = [
        do.Vote(name, face, rng.randint(1, 6)),
        do.KeyDial(name, dial, face),
        do.TakeStick(name, dial, rng.uniform(-500, 7000)),
        Next(),
    ]
    return rng.choice(rare if rng.random() < 0.15 else usual)


@given(st.integers(), st.integers(3, 6))
def test_any_game_ends_keeps_its_books_and_survives_the_journal_and_the_referee(seed, players):
    rng, setup = Random(seed), do.Setup(tuple(map(Player, "ABCDEF"[:players])), "B")
    state = GAME.start(setup)
    for _ in range(20_000):
        if state.phase is Phase.OVER:
            break
        command = msgspec.json.decode(msgspec.json.encode(any_command(rng, state)), type=do.AnyCommand)
        try:
            before, state = state, GAME.apply(state, command)
        except Refusal:
            continue
        paid = state.round.changes[len(before.round.changes) :]
        for name in set(state.scores) & set(before.scores):
            assert (
                state.scores[name] == before.scores[name] + sum(each.points for each in paid if each.name == name) >= 0
            )
        view = GAME.view(state, None)
        assert view.count is None or any(poll.stick for poll in view.polls.values())
    assert state.phase is Phase.OVER
    assert score(msgspec.json.encode(GAME.to_record(state)).decode()) == GAME.result(state)
