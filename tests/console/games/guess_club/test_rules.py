import json
from random import Random

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from console.cli.referee import score
from console.games.guess_club.rules import GAME
from console.games.guess_club.rules import commands as do
from console.games.guess_club.rules.category import Category
from console.games.guess_club.rules.state import House, Phase
from console.rules.game import Next, Refusal
from console.rules.player import Player
from console.rules.seating import Join, Leave, SetControl, folded

CARD = tuple(Category(name, tuple("abcdef")) for name in ("Fruit", "Pets", "Tools", "Sports"))


def hand(name, *shared):
    return [*shared, *(f"{name}{n}" for n in range(6 - len(shared)))]


class Club:
    def __init__(self, *names, **setup):
        self.state = GAME.start(do.Setup(tuple(map(Player, names)), names[0], **setup))

    def play(self, *commands):
        for command in commands:
            self.state = GAME.apply(self.state, command)
        return self

    def write(self, **shared):
        self.play(do.Invent(Category("")), Next())
        return self.play(*(do.Write(name, tuple(hand(name, *shared.get(name, ())))) for name in self.state.names))

    def reveal(self, name, pad, *meanwhile):
        return self.play(do.Reveal(name, pad), *meanwhile, Next(), Next())

    def refuses(self, command):
        with pytest.raises(Refusal) as refusal:
            self.play(command)
        return refusal.value.code

    @property
    def books(self):
        view = GAME.view(self.state, None)
        return [*view.cash.values(), view.bowl, view.token]


def ruled_out(name, pad, ground="invalid"):
    return do.Challenge(name, pad, ground), do.ShowOfHands("out")


def referee(*rounds, players=("Ana", "Ben", "Cy"), **more):
    return score(json.dumps({"game": "guess-club", "players": players, "rounds": rounds, **more}))


def quiet_round(starter, players=("Ana", "Ben", "Cy"), bets=()):
    """Nobody matches. After the bets, everybody reveals in turn until a hand is empty."""
    first = players.index(starter) + 1 + len(bets)
    order = [players[(first + n) % len(players)] for n in range(5 * len(players) + 1)]
    reveals = [{"reveal": f"{name}{n // len(players)}"} for n, name in enumerate(order)]
    return {
        "starter": starter,
        "pads": {name: hand(name) for name in players},
        "actions": [*({"bet": n} for n in bets), *reveals],
    }


def test_the_worked_example():
    club = Club("Ana", "Ben", "Cy").write(Ana=["cat"], Ben=["cat", "rock"], Cy=["rock"])
    assert club.reveal("Ben", 0).books == [150, 180, 150, 30, 1]
    assert club.play(do.Bet("Cy", 1)).books == [150, 180, 140, 40, 1]
    assert club.reveal("Ana", 1).books == [140, 180, 140, 50, 1]
    assert club.reveal("Ben", 1, *ruled_out("Ben", 1)).books == [140, 160, 120, 90, 1]


@pytest.mark.parametrize(("bonus", "ben", "cy"), [(0, 40, 40), (10, 50, 40)])
def test_two_markers_split_the_bowl_and_the_earlier_gets_the_odd_chip(bonus, ben, cy):
    shared = list("uvwxyz")
    club = Club("Ana", "Ben", "Cy", bonuses=(50 + bonus, 30, 50)).write(Ana=shared, Ben=shared, Cy=shared)
    club.play(do.Bet("Ben", 6), do.Bet("Cy", 6))
    for pad, name in enumerate(["Ana", "Ben", "Cy"] * 2):
        club.reveal(name, pad)
    before = club.books
    assert before[3] == 80 + bonus  # refilled once, and the bonus
    after = club.play(Next()).books
    assert [after[n] - before[n] for n in range(3)] == [0, ben, cy]


def test_one_player_may_hold_both_places_and_otherwise_the_bank_takes_the_bowl():
    alone = referee(quiet_round("Ana", bets=[0, 5, 5, 0]))["scores"]
    assert alone == {"Ana": 90, "Ben": 80 + 260, "Cy": 80}
    assert referee(quiet_round("Ana"))["scores"] == {"Ana": 100, "Ben": 90, "Cy": 100}


def test_bets_are_limited_by_markers_places_and_the_track_but_a_passed_number_is_legal():
    club = Club("Ana", "Ben").write(Ana=["cat"], Ben=["cat"]).reveal("Ben", 0)
    club.play(do.Bet("Ana", 0), do.Bet("Ben", 0))
    assert [club.refuses(do.Bet("Ana", n)) for n in (0, 14, -1)] == ["number_full", "off_the_track", "off_the_track"]
    club.play(*(do.Bet(name, n) for n in (1, 2, 3) for name in ("Ana", "Ben")))
    assert club.refuses(do.Bet("Ana", 5)) == "no_markers"
    assert club.refuses(do.Reveal("Ben", 1)) == "not_your_turn"


def test_the_token_stays_on_the_last_number():
    club = Club("Ana", "Ben", track=1).write(Ana="xy", Ben="xy").reveal("Ben", 0).reveal("Ana", 1)
    assert club.books == [180, 180, 30, 1]


def test_a_sixth_pad_turned_by_a_match_ends_the_actions():
    club = Club("Ana", "Ben", "Cy").write(Ana="uvwxyz", Ben="uw", Cy="vx")
    for name, pad in [("Ben", 0), ("Cy", 0), ("Ana", 4), ("Ben", 2), ("Cy", 2), ("Ana", 5), ("Ben", 1)]:
        assert club.reveal(name, pad).state.phase is Phase.TURN
    assert club.reveal("Cy", 1).state.phase is Phase.SHOWDOWN


def test_equal_texts_ignore_case_spacing_and_unicode_forms_but_not_marks():
    club = Club("Ana", "Ben", "Cy").write(Ana=["\uff23AFE\u0301  noir"], Ben=["café noir"], Cy=["cafe noir"])
    assert club.play(do.Reveal("Ben", 0)).state.revealed.matches == {"Ana": 0}


def test_a_claim_stands_unless_challenged_and_a_failed_one_goes_back_into_the_hand():
    def couch():
        return Club("Ana", "Ben", "Cy").write(Ben=["couch"], Cy=["sofa"]).play(do.Reveal("Ben", 0), do.Claim("Cy", 0))

    assert couch().refuses(do.Claim("Cy", 1)) == "one_pad_each"
    assert couch().play(Next()).books == [150, 180, 150, 30, 1]
    failed = couch().play(*ruled_out("Cy", 0, "different"))
    assert failed.refuses(do.Claim("Cy", 0)) == "ruled_different"
    assert GAME.view(failed.state, "Ana").pads["Cy"][0].text == ""
    assert failed.play(Next()).books == [150, 140, 150, 40, 0]
    assert couch().play(*ruled_out("Cy", 0), Next()).books == [150, 140, 130, 60, 0]  # a banned alias


def test_a_tie_waits_for_the_starter():
    club = (
        Club("Ana", "Ben").write().play(do.Reveal("Ben", 0), do.Challenge("Ben", 0, "invalid"), do.ShowOfHands("tie"))
    )
    assert club.refuses(do.ShowOfHands("tie")) == "not_now"
    assert club.play(do.ShowOfHands("stands")).refuses(do.Challenge("Ben", 0, "invalid")) == "no_challenge"


def test_hidden_invalid_pads_cost_twenty_each_into_the_bowl():
    round_ = quiet_round("Ana", bets=[0]) | {"invalid": ["Ana5", "never written"]}
    assert referee(round_)["scores"] == {"Ana": 80, "Ben": 90 + 250, "Cy": 90}


def test_with_two_players_fines_go_to_the_opponent():
    club = Club("Ana", "Ben").write().reveal("Ben", 0, *ruled_out("Ben", 0))
    assert club.books == [170, 130, 30, 0]
    assert referee(quiet_round("Ana", ("Ana", "Ben")) | {"invalid": ["Ana5"]}, players=["Ana", "Ben"])["scores"] == {
        "Ana": 80,
        "Ben": 110,
    }


def test_a_player_who_cannot_pay_borrows_and_the_loan_counts_against_them():
    rounds = [quiet_round(name) | {"invalid": hand("Cy")} for name in ("Ana", "Ben", "Cy")]
    assert referee(*rounds)["scores"]["Cy"] == 150 - 3 * 120
    state = GAME.from_record({"game": "guess-club", "players": ["Ana", "Ben", "Cy"], "rounds": rounds})
    assert (state.cash["Cy"], state.loans["Cy"]) == (90, 300)


def test_two_players_alternate_and_may_agree_to_a_fourth_round():
    two = ("Ana", "Ben")
    rounds = [quiet_round(name, two) for name in two * 2]
    assert referee(*rounds[:3], players=two)["finished"]
    assert not referee(*rounds[:3], players=two, bonuses=[30, 30, 50, 50])["finished"]
    assert referee(*rounds, players=two, bonuses=[30, 30, 50, 50])["winners"] == ["Ana", "Ben"]
    assert referee(*rounds, players=two)["error"].startswith("round 4:")
    assert "different starter" in referee(rounds[0], rounds[0], players=two)["error"]
    assert "Only two players" in referee(bonuses=[30, 30, 50, 50])["error"]


def test_any_player_who_has_not_started_may_start():
    assert referee(quiet_round("Cy"), quiet_round("Ben"), quiet_round("Ana"))["finished"]
    assert referee(quiet_round("Cy"), quiet_round("Ben"), quiet_round("Cy"))["error"].startswith("round 3:")


def test_a_rejected_category_leaves_the_card_and_a_new_card_follows_the_fourth():
    club = Club("Ana", "Ben").play(do.DrawCard(CARD), do.Pick(1), do.Reject())
    assert [each.name for each in club.state.round.card] == ["Fruit", "Tools", "Sports"]
    assert club.refuses(do.DrawCard(CARD)) == "not_now"
    assert club.play(*[do.Pick(0), do.Reject()] * 3, do.DrawCard(CARD)).state.round.card == CARD


def test_a_rejected_invention_needs_ten_references_or_is_withdrawn():
    club = Club("Ana", "Ben").play(do.Invent(Category("Moons", ("Io",))), do.Reject())
    assert club.refuses(do.GiveReferences(tuple("abc"))) == "reference_count"
    assert club.play(do.Withdraw(), do.Invent(Category("Moons")), do.Reject()).state.phase is Phase.REFERENCES
    assert GAME.view(club.play(do.GiveReferences(tuple("abcdefghij"))).state, None).references == tuple("abcdefghij")


def test_pads_are_six_different_answers_and_drawings_need_allowing():
    club = Club("Ana", "Ben").play(do.Invent(Category("")), Next())
    drawing = ((0, 0, 255, 255),)
    faults = [tuple("abcde"), (*"abcde", " "), (*"abcde", " A"), (*"abcde", drawing)]
    assert [club.refuses(do.Write("Ana", each)) for each in faults] == [
        "pad_count",
        "answer_blank",
        "answer_twice",
        "no_drawings",
    ]


def test_a_leavers_markers_come_off_their_stakes_stay_and_the_duel_waits_for_the_next_round():
    club = Club("Ana", "Ben", "Cy").write(Ben=["cat"], Cy=["cat"]).play(do.Bet("Ben", 0), do.Bet("Cy", 0), Leave("Ben"))
    assert club.state.round.markers == (do.Bet("Cy", 0),)
    assert club.reveal("Ana", 0, *ruled_out("Ana", 0)).reveal("Cy", 0).books == [130, 130, 80, 0]


@pytest.mark.parametrize(
    ("change", "error"),
    [
        (lambda r: r["actions"].pop(), "round 1: After 15 moves"),
        (lambda r: r["actions"].append({"bet": 1}), "round 1, move 17: The round had already ended"),
        (lambda r: r["actions"].insert(1, {"reveal": "owl"}), 'round 1, move 2: Cy has no pad "owl"'),
        (lambda r: r["actions"].insert(3, {"reveal": "Ben0"}), "round 1, move 4: That pad of Ben's is not hidden"),
        (lambda r: r["actions"].insert(0, {}), "round 1, move 1: An action is one of"),
        (lambda r: r["pads"].pop("Cy"), "round 1: Cy has no pads"),
        (lambda r: r["pads"]["Cy"].pop(), "round 1, the pads of Cy: There are 5 answers"),
    ],
)
def test_a_broken_record_names_the_round_and_the_move(change, error):
    round_ = quiet_round("Ana")
    change(round_)
    assert referee(round_)["error"].startswith(error)


def any_command(rng, state):
    name, pad = rng.choice([*state.names, "Zed"]), rng.randrange(6)
    answers = (*rng.sample("abcdefghij", 5), rng.choice(["k", "k", ((1, 2, 3, 4),)]))
    rare = [
        Join(Player(name), 0),
        SetControl(name, rng.choice(["own", "table"])),
        do.Reject(),
        do.Rewrite(name),
        do.Hold(),
    ]
    rare += [
        do.SetStarter(name),
        do.AllowForms(("drawings",)),
        do.DropClaim(name),
        *[Leave(name)] * (rng.random() < 0.1),
    ]
    usual = [do.DrawCard(CARD), do.Pick(0), do.Invent(CARD[0]), do.GiveReferences(()), do.Write(name, answers), Next()]
    usual += [
        do.Reveal(state.round.active, pad, rng.choice(["", "a", "b"])),
        do.Bet(state.round.active, rng.randrange(8)),
    ]
    usual += [
        do.Claim(name, pad),
        do.Challenge(name, pad, rng.choice(["invalid", "different"])),
        do.AgreeToFourth(name),
    ]
    return rng.choice(rare if rng.random() < 0.1 else [*usual, do.ShowOfHands(rng.choice(["stands", "out", "tie"]))])


@given(st.integers(), st.integers(2, 8))
def test_any_game_ends_conserves_money_and_survives_the_journal_and_the_referee(seed, players):
    rng, club = Random(seed), Club(*"ABCDEFGH"[:players])
    for _ in range(50_000):
        if club.state.phase is Phase.OVER:
            break
        try:
            club.play(msgspec.json.decode(msgspec.json.encode(any_command(rng, club.state)), type=do.AnyCommand))
        except Refusal:
            continue
        cash = club.state.cash
        assert sum(cash.values()) == 0
        assert all(amount >= 0 and amount % 10 == 0 for party, amount in cash.items() if party is not House.BANK)
        if club.state.phase is Phase.PAYOUT and len(club.state.played) == 1:
            assert (
                score(msgspec.json.encode(GAME.to_record(club.state)).decode())["scores"]
                == GAME.result(club.state)["scores"]
            )
    assert club.state.phase is Phase.OVER
    if len(club.state.names) > 1:
        assert score(msgspec.json.encode(GAME.to_record(club.state)).decode()) == GAME.result(club.state)


def test_what_keyboards_add_unasked_makes_no_difference():
    assert [folded(text) for text in ("It\u2019s", "cat\u200b", "\u2764\ufe0f")] == ["it's", "cat", "\u2764"]


def test_a_claim_that_was_ruled_invalid_cannot_be_taken_back():
    club = Club("Ana", "Ben").write().play(do.Reveal("Ben", 0), do.Claim("Ana", 0), *ruled_out("Ana", 0))
    assert club.refuses(do.DropClaim("Ana")) == "not_now"
