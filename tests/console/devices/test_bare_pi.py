"""Every Pi has the pins, whether or not a button is wired to them."""

from functools import partial

import pytest

from console.clock import SteppedClock
from console.devices.devices import Devices
from console.devices.wiring import Wires, Wiring
from hardware.controls.buttons import SimulatedButtons
from hardware.controls.knobs import SimulatedKnobs
from hardware.controls.lamps import SimulatedLamps
from tests.extras import section
from tests.night import WORKED_VOTES, Night
from tests.owner import at_home


def pi(folder=None, **more):
    clock = SteppedClock()
    wiring = Wiring(partial(Wires, SimulatedButtons(clock), 6, SimulatedLamps(), SimulatedKnobs(), list), clock)
    while not wiring.current():
        pass
    return Night(folder, devices=Devices(wiring=wiring, clock=clock), clock=clock, system=at_home(), **more)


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
