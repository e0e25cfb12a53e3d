"""Every Pi has the pins, whether or not a button is wired to them."""

from functools import partial

import pytest

from console.clock import SteppedClock
from console.devices.devices import Devices
from console.devices.wiring import Wires, Wiring
from console.table.inputs import Step
from hardware.controls.buttons import SimulatedButtons
from hardware.controls.knobs import SimulatedKnobs
from hardware.controls.lamps import SimulatedLamps
from tests.extras import section
from tests.night import WORKED_VOTES, Night
from tests.owner import at_home


def pins(clock):
    wiring = Wiring(partial(Wires, SimulatedButtons(clock), 6, SimulatedLamps(), SimulatedKnobs(), list), clock)
    while not wiring.current():
        pass
    return wiring


def pi(folder=None, **more):
    clock = SteppedClock()
    return Night(folder, devices=Devices(wiring=pins(clock), clock=clock), clock=clock, system=at_home(), **more)


def push(night, *buttons):
    for button in buttons:
        night.devices.buttons.press(button)
        night.wait(0.2)


def until_the_race(night):
    phones = [night.phone(name) for name in WORKED_VOTES]
    night.console.flow.start_game()
    night.deal()
    for phone, (large, small) in zip(phones, WORKED_VOTES.values(), strict=True):
        phone.move("vote", large=large, small=small)
    night.wait_for("reveal")
    night.wait(1)
    return phones


@pytest.mark.parametrize("pressed", [(), ("back", "back"), ("6 small",)])
def test_a_phone_can_object_at_a_seat_whose_button_has_never_been_pressed(pressed):
    push(night := pi(), *pressed)
    night.room.clear()
    until_the_race(night)[2].move("stick")
    assert night.tv.polls["large"].stick.name == "Cy"


def test_so_can_the_seats_button_if_it_is_there_after_all():
    until_the_race(night := pi())
    push(night, "3 large")
    assert night.tv.polls["large"].stick.name == "Cy"


def test_once_every_seats_button_has_been_pressed_the_race_is_on_those_alone():
    push(night := pi(), *(f"{seat} large" for seat in range(1, 5)))
    night.room.clear()
    (cy := until_the_race(night)[2]).move("stick")
    assert cy.errors == ["use_buttons"] and night.tv.polls["large"].stick is None


def test_nobody_is_told_to_press_a_button_until_one_has_been_and_the_box_remembers_that(tmp_path):
    night = pi(tmp_path)
    (phone := night.phone()).act("name", name="Ana")
    assert night.show.bare and not night.show.stage.board.with_buttons and section(phone, "remote")
    assert "button" not in " ".join([night.show.stage.line, *phone.page["facts"]])
    push(night, "back")
    night.close()
    night = pi(tmp_path)
    assert not night.show.bare and night.show.stage.board.with_buttons == set(range(1, 7))
    assert not section(night.phone(), "remote")


def test_set_up_is_one_question_and_offers_the_rest():
    (night := pi()).console.flow.set_up()
    night.tick()
    night.pick("a phone takes a photo")
    assert night.labels == ["To the lobby", "Check the rest"]
    night.pick("Check the rest")
    assert night.step == "setup_buttons"
    night.roll()
    assert night.step == "setup_sound"


def test_a_guest_with_no_phone_plays_a_round_by_the_remotes_arrows_and_ok():
    (night := pi()).roll()
    assert night.room.seats[1].kind == "cardboard"
    night.deal()
    for _ in range(200):
        if night.step == "standings":
            break
        night.roll()
        night.wait(0.5, 0.5)
    assert night.step == "standings" and "Player 1" in night.tv.polls["small"].votes


def with_two_who_have_no_phone(ana="Ana", ben="Ben", others=("Cy", "Di"), **more):
    """At the large reveal."""
    night = pi(**more)
    phones = [night.phone(name) for name in (ana, ben)]
    night.seat(*others, kind="cardboard")
    night.console.flow.start_game()
    night.deal()
    for phone in phones:
        phone.move("vote", large=4, small=2)
    night.roll()
    night.type(*[1] * len(others))
    night.wait(1)
    return night, phones[0]


def test_a_guest_who_calls_out_is_given_the_stick_by_the_remote_however_long_that_takes():
    night, _ = with_two_who_have_no_phone()
    assert "call out" in night.show.stage.line and night.labels == ["Go on"]
    night.back()
    night.wait(30, 1)
    assert night.labels == ["Nobody", "Cy", "Di"]
    for _ in range(2):
        night.post(Step(1))
    night.roll()
    assert night.tv.polls["large"].stick.name == "Di" and night.labels == ["Go on"]


@pytest.mark.parametrize(("label", "objector"), [("Cy", "Cy"), ("Nobody", None)])
def test_or_by_anybodys_phone(label, objector):
    night, ana = with_two_who_have_no_phone()
    ana.choose("More time")
    ana.choose(label)
    stick = night.tv.polls["large"].stick
    assert (stick and stick.name, night.step, ana.errors) == (objector, "reveal" if objector else "key_dials", [])


def test_a_phone_still_races_while_the_table_is_asked_who_called_out():
    night, ana = with_two_who_have_no_phone()
    night.back()
    ana.move("stick")
    assert night.tv.polls["large"].stick.name == "Ana" and night.labels == ["Go on"]


def test_nobody_is_asked_about_when_all_have_phones():
    until_the_race(night := pi())
    assert "call out" not in night.show.stage.line
    night.back()
    assert night.labels == ["Go on"]


@pytest.mark.parametrize(("pressed", "kind"), [((), "cardboard"), (("back", "back"), "buttons")])
def test_a_game_from_another_room_waits_only_for_buttons_that_are_there(tmp_path, pressed, kind):
    push(night := pi(tmp_path), *pressed)
    until_the_race(night)
    night.room.clear()
    night.close()
    night = pi(tmp_path)
    assert {seat.name: seat.kind for seat in night.room.seats.values()} == dict.fromkeys(WORKED_VOTES, kind)
    night.pick("Play on")
    night.wait_for("survey", step=1)
    night.deal()
    assert night.tv.awaited == (list(WORKED_VOTES) if pressed else [])


def test_a_paper_player_is_not_told_to_hit_a_button():
    (night := pi()).room.choose_game("guess-club")
    night.seat("Ana", "Ben", "Cy", kind="cardboard")
    night.console.flow.start_game()
    for _ in range(20):
        if night.step != "match":
            night.wait(0.5, 0.5)
            night.roll()
    assert night.show.prompt.title == "Have it too? Call out"
    night.pick("A paper pad matches")
    night.roll()
    assert len(night.tv.revealed.matches) == 1
