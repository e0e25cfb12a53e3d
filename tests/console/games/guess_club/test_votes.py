"""A challenge is a vote where everybody has a phone, and a show of hands where somebody has not."""

import pytest

from tests.console.games.guess_club.test_night import revealed_by_ben
from tests.night import Night

FOUR = ("Ana", "Ben", "Cy", "Di")


def challenged(*names):
    """Ana is the starter."""
    night, *phones = revealed_by_ben(*names)
    phones[0].tap("does not count")
    return night, *phones


@pytest.mark.parametrize(
    ("votes", "out", "told"),
    [
        ("+---", True, "Voted 3 to 1. Ben: “Ben 0” does not count."),
        ("-+++", False, "Voted 3 to 1. Ben: “Ben 0” counts."),
        ("-++-", True, "Tied 2 to 2, so the starter decides. Ben: “Ben 0” does not count."),
        ("+--+", False, "Tied 2 to 2, so the starter decides. Ben: “Ben 0” counts."),
    ],
)
def test_the_majority_decides_the_starter_breaks_a_tie_and_every_screen_says_so(votes, out, told):
    night, *phones = challenged(*FOUR)
    watcher = night.phone()
    for phone, vote in zip(phones, votes, strict=True):
        night.wait(30, 5)
        assert night.step == "dispute"
        phone.tap("It counts" if vote == "+" else "It does not")
    night.wait_for("match")
    assert {night.show.stage.line, *(phone.page["line"] for phone in (*phones, watcher))} == {told}
    night.wait_for("paid")
    assert night.tv.cash["Ben"] == (130 if out else 140)


def test_one_phone_has_one_vote_and_may_change_it_until_there_is_a_majority():
    night, ana, ben, cy = challenged("Ana", "Ben", "Cy")
    for label in ("It counts", "It counts", "It does not"):
        ben.tap(label)
    assert (night.tv.outcome, night.show.stage.line.endswith("Waiting for Ana and Cy.")) == (None, True)
    cy.tap("It does not")
    ben.tap("It counts")
    night.wait_for("match")
    assert (ben.errors, ana.errors, night.tv.verdict.votes) == (["too_late"], [], (0, 2))


def test_the_box_can_enter_a_show_of_hands_when_a_phone_has_gone():
    night, _, ben = challenged("Ana", "Ben")
    ben.leave()
    night.pick("Enter a show of hands")
    night.pick("It does not")
    assert night.show.stage.line == "The table has ruled. Ben: “Ben 0” does not count."


def test_with_a_player_on_paper_one_person_enters_the_result_and_only_the_starter_breaks_a_tie():
    night, ana, ben, _ = challenged("Ana", "Ben", "Cy")
    night.room.change(3, kind="buttons")
    night.tick()
    ben.tap("A tie")
    assert ben.choices == []
    ana.tap("It does not")
    assert night.tv.verdict.result == "out"


def test_votes_survive_a_restart(tmp_path, monkeypatch):
    monkeypatch.setattr("tests.console.games.guess_club.test_night.Night", lambda *_, **__: Night(tmp_path))
    night, ana, *_ = challenged(*FOUR)
    ana.tap("It does not")
    night.close()
    assert Night(tmp_path).tv.voted == {"Ana"}


def test_a_failed_claim_is_named_in_the_verdict_though_it_is_hidden_again():
    night, ana, ben = revealed_by_ben("Ana", "Ben")
    ana.move("pad", pad=2)
    ben.tap("is not the same")
    for phone in (ana, ben):
        phone.tap("Different")
    night.wait_for("match")
    assert (night.show.stage.line, len(night.tv.hidden("Ana"))) == (
        "Voted 2 to 0. Ana: “Ana 2” is a different answer.",
        6,
    )


def test_a_phone_switched_to_paper_in_mid_round_has_its_pads_revealed_and_claimed_by_number():
    night, ana, _, cy = revealed_by_ben("Ana", "Ben", "Cy")
    night.room.change(3, kind="buttons")
    cy.leave()
    assert not any("Cy 0" in choice["label"] for choice in ana.choices)
    ana.tap("Cy has it too: pad 4")
    assert night.tv.revealed.matches == {"Cy": 3}
    night.pick("Go on")
    night.wait_for("turn")
    night.pick("which pad")
    assert night.labels == ["Pad 1", "Pad 2", "Pad 3", "Pad 5", "Pad 6"]
    night.pick("Pad 5")
    assert night.tv.pads["Cy"][4].text == "Cy 4"
