"""Counting by hand, with the box's buttons."""

from console.games.guessocracy.rules.commands import KeyCounts, Vote
from tests.box import Box
from tests.night import WORKED_VOTES

WORKED_COUNTS = (5, 1, 3, 3, 0, 2)


def asked_to_count():
    box = Box(*WORKED_VOTES)
    box.push("roll")
    return objected(box)


def objected(box):
    box.deal(faces=())
    for name, faces in WORKED_VOTES.items():
        box.console.game.table.play(Vote(name, *faces))
    box.push("4 large")
    box.wait_for("key_counts", step=1)
    box.presses = 0
    return box


def test_the_worked_roll_takes_at_most_fourteen_presses():
    box = asked_to_count()
    for count in WORKED_COUNTS:
        box.choose(str(count))
    assert (box.step, box.tv.count.counts) == ("count", WORKED_COUNTS)
    assert box.presses <= 14


def test_a_wrong_total_keeps_the_numbers_and_one_of_them_is_keyed_again():
    box = asked_to_count()
    for count in (5, 4, 3, 3, 0, 2):
        box.choose(str(count))
    assert box.show.notices == ("That makes 17 dice, and 14 are in play.",)
    assert box.show.stage.board.keyed_counts == (5, 4, 3, 3, 0, 2)
    box.choose("3s: 3")
    box.push("back")
    box.choose("2s: 4")
    assert (box.show.prompt.title, box.labels[box.show.cursor]) == ("How many 2s?", "4")
    box.choose("1")
    assert (box.step, box.tv.count.counts) == ("count", WORKED_COUNTS)


def test_the_numbers_stand_once_a_die_is_declared_lost():
    box = asked_to_count()
    for count in (5, 1, 3, 3, 0, 1):
        box.choose(str(count))
    box.push("back")
    box.choose("play with 13")
    box.choose("All are right")
    assert box.step == "count"


def test_a_doubled_press_keys_in_one_number():
    box = asked_to_count()
    box.push("roll")
    box.push("roll", after=0.3)
    assert len(box.show.stage.board.keyed_counts) == 1


def test_numbers_from_a_count_that_ended_another_way_are_gone_by_the_next():
    box = asked_to_count()
    box.push("roll")
    box.console.game.table.play(KeyCounts(WORKED_COUNTS))
    box.tick()
    box.wait_for("survey", step=2)
    assert objected(box).show.stage.board.keyed_counts == ()
