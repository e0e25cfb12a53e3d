"""Places earn points in both games, and the evening ends with its champion."""

import time
from contextlib import closing

import pytest

from console.rules.amending import Edit
from console.rules.seating import Adjust
from console.table.evening import ending_now, standings
from console.table.room import Seat
from tests.extras import finish, menu, section
from tests.night import Night, Phone
from tests.sound import HeardNight

NAMES = ("Ana", "Ben", "Cy", "Di")


def two_games(night, second=("Ben", "Cy", "Di", "Ana")):
    phones = [night.phone(name) for name in NAMES]
    night.roll()
    finish(night, *NAMES)
    assert "Crown the champion" not in night.labels
    night.pick("Back to the lobby")
    night.pick("Guess Club")
    night.roll()
    finish(night, *second)
    return phones


def crown(night):
    night.pick("Crown the champion")
    night.wait_for("champion", step=1)


def picture(phone):
    return (section(phone, "souvenir") or section(phone, "champion"))["souvenir"]


def test_a_tie_shares_the_higher_place_and_wins_part_equal_points():
    games = [{"A": 9, "B": 5, "C": 5, "D": 1}, {"B": 1, "E": 3, "F": 2}]
    evening = [ending_now(number, "", scores, None) for number, scores in enumerate(games)]
    assert {name: own[:2] for name, own in standings(evening).items()} == {
        "A": (1, 10),
        "E": (1, 10),
        "B": (3, 10),
        "C": (4, 6),
        "F": (4, 6),
        "D": (6, 3),
    }


def test_the_champion_has_the_most_points_and_every_phone_has_the_picture():
    ana, *_ = two_games(night := Night())
    watcher = night.phone()
    crown(night)
    table = [[1, "Ben", "16 points"], [2, "Ana", "13 points"], [3, "Cy", "10 points"], [4, "Di", "7 points"]]
    for phone in (ana, watcher):
        assert phone.page["title"] == picture(phone)["title"] == "Ben is tonight's champion!"
        assert [place[:3] for place in picture(phone)["places"]] == table
    assert picture(ana)["notes"] == [["Game 1 · Guessocracy", "Ana wins!"], ["Game 2 · Guess Club", "Ben wins!"]]
    night.pick("End the evening")
    night.roll()
    finish(night)
    assert len(night.room.evening) == 1


def test_a_crowning_can_be_taken_back_and_follows_a_correction():
    ana, *_ = two_games(night := Night())
    crown(night)
    night.back()
    assert picture(ana)["title"] == "Ben wins!"
    night.console.flow.put_right(table := night.console.flow.recent.finished, last_word(table, Adjust("Ana", 500)), "")
    night.tick()
    crown(night)
    assert night.show.stage.title == "Ana is tonight's champion!"
    night.back()
    night.roll()
    finish(night)
    assert len(night.room.evening) == 3


def last_word(table, command):
    return Edit(len(table.past()), 0, (command,))


def test_only_the_host_ends_the_evening():
    ana, ben, *_ = two_games(night := Night())
    assert "Crown the champion" not in [option["label"] for option in ben.page["prompt"]["options"]]
    ana.choose("Crown the champion")
    assert (night.step, ben.page["prompt"]) == ("drumroll", None)


def test_nothing_shown_sent_or_said_names_the_champion_before_the_drums_end():
    night = HeardNight()
    ana, *_ = two_games(night)
    night.wait(60, 5)
    night.pick("Crown the champion")
    shown, heard, said = len(night.shown) - 1, len(ana.heard) - 1, len(night.transcript[0])
    night.wait(5, 0.5)
    pages = [{**page, "beside": None, "renames": None} for _, page in ana.heard[heard:]]
    assert (night.step, section(ana, "champion")) == ("drumroll", None)
    assert "Ben" not in str(([show.stage for _, show in night.shown[shown:]], pages, night.transcript[0][said:]))
    night.wait(4, 0.5)
    assert "Ben" in str(night.transcript[0][said:])


@pytest.mark.parametrize("same_phone", [True, False])
def test_points_follow_a_new_name_only_for_the_phone_that_earned_them(same_phone):
    night = Night()
    ana, *_ = two_games(night)
    night.console.flow.leave_game()
    ana.act("stand")
    phone = ana if same_phone else night.phone()
    phone.act("name", name="Ana")
    phone.act("sit", seat=1)
    phone.act("rename", seat=1, was="Ana", name="Ana B")
    assert night.room.seats[1].name == "Ana B"
    assert set(standings(night.room.evening)) == {"Ana B" if same_phone else "Ana", *NAMES[1:]}


def test_the_pictures_outlast_a_restart(tmp_path):
    with closing(Night(tmp_path)) as night:
        ana, *_ = two_games(night)
        of_the_game = picture(ana)
    with closing(Night(tmp_path)) as night:
        ana = Phone(night, ana.token)
        assert picture(ana) == of_the_game
        menu(night, "Records")
        crown(night)
        of_the_evening = picture(ana)
    with closing(Night(tmp_path)) as night:
        assert picture(Phone(night, ana.token)) == of_the_evening != of_the_game


def test_next_week_the_box_has_no_standings_queue_or_picture_left_over(tmp_path, monkeypatch):
    with closing(Night(tmp_path)) as night:
        ana, *_ = two_games(night)
        night.console.context.waiting.join(Seat("Gus", "cardboard"))
    next_week = time.time() + 7 * 24 * 3600
    monkeypatch.setattr(time, "time", lambda: next_week)
    with closing(Night(tmp_path)) as night:
        assert (night.room.evening, night.room.number_of("Gus"), night.show.waiting) == ((), None, ())
        assert section(Phone(night, ana.token), "souvenir") is None
