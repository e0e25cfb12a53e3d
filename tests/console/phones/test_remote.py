"""A box with no buttons, no keyboard and no CEC is worked from a phone that has seen the TV."""

import re

import pytest

from console.modes.extras.remote import CODE_SECONDS, IDLE_SECONDS, TRIES
from console.phones.guests import AWAY_SECONDS
from tests.extras import section
from tests.night import Night
from tests.owner import at_home


@pytest.fixture
def night():
    return Night(system=at_home())


def code_on_the_tv(night):
    return next((found[1] for notice in night.show.notices if (found := re.search(r"type (\d{6})", notice))), None)


def take_the_remote(phone):
    phone.act("extra", key="remote/ask")
    phone.act("extra", key="remote/code", text=code_on_the_tv(phone.night))


def press(phone, *keys):
    for key in keys:
        phone.act("extra", key=f"press/{key}")


def pick(phone, label):
    for option in phone.night.steps_to(label):
        while phone.night.show.prompt.options[phone.night.show.cursor].id != option.id:
            press(phone, "down")
        press(phone, "ok")


def test_a_table_full_of_last_weeks_guests_is_cleared(night):
    for phone in [night.phone(name) for name in ("Ana", "Ben", "Cy", "Di", "Eve", "Flo")]:
        phone.leave()
    night.wait(AWAY_SECONDS + 1)
    phone = night.phone()
    take_the_remote(phone)
    press(phone, "back")
    pick(phone, "Clear all seats")
    press(phone, "down", "ok")
    assert not night.room.seats and not phone.errors


def test_a_player_whose_browser_has_lost_the_seat_gets_it_back_in_mid_game(night):
    night.phone("Ana").leave()
    night.console.flow.start_game()
    night.wait(AWAY_SECONDS + 1)
    phone = night.phone()
    phone.act("sit", seat=1)
    take_the_remote(phone)
    press(phone, "back")
    pick(phone, "Give Ana")
    assert phone.page["name"] == "Ana" and phone.page["host"] and night.console.playing


def test_the_host_shuts_the_box_down():
    night = Night(system=(system := at_home()))
    host = night.phone("Ana")
    take_the_remote(host)
    assert "Ana has the remote." in night.show.notices
    press(host, "back")
    pick(host, "Wi-Fi, owner")
    press(host, "up", "ok", "down", "ok")
    night.wait(10)
    assert system.power == "off"


def test_no_phone_is_sent_the_code_and_it_serves_only_the_one_that_asked(night):
    asker, other = night.phone(), night.phone()
    asker.act("extra", key="remote/ask")
    code = code_on_the_tv(night)
    assert code and code not in str([asker.heard, other.heard])
    other.act("extra", key="remote/code", text=code)
    other.act("extra", key="remote/ask")
    press(other, "back")
    press(asker, "back")
    assert other.errors == ["too_late", "remote_wait", "too_late"] and not night.show.has_menu
    wide = "".join(chr(ord(digit) + 0xFEE0) for digit in code)
    asker.act("extra", key="remote/code", text=f" {wide[:3]} {wide[3:]}")
    assert section(asker, "pad") and not section(other, "pad") and not code_on_the_tv(night)


def test_wrong_guesses_spoil_the_code_and_the_next_one_waits(night):
    phone = night.phone()
    phone.act("extra", key="remote/ask")
    code = code_on_the_tv(night)
    for typed in (*["ありがとう"] * TRIES, code):
        phone.act("extra", key="remote/code", text=typed)
    phone.act("extra", key="remote/ask")
    assert phone.errors == [*["pin_code"] * TRIES, "too_late", "remote_wait"] and not code_on_the_tv(night)
    night.wait(CODE_SECONDS + 1, 1)
    take_the_remote(phone)
    assert section(phone, "pad")


def test_while_the_host_is_online_nobody_else_may_ask(night):
    host, player, watcher = night.phone("Ana"), night.phone("Ben"), night.phone()
    watcher.act("extra", key="remote/ask")
    assert section(host, "remote") and not section(player, "remote") and watcher.errors == ["too_late"]


@pytest.mark.parametrize("end", ["put away", "idle", "a press on the box"])
def test_the_remote_is_given_up(night, end):
    take_the_remote(phone := night.phone())
    if end == "put away":
        phone.act("extra", key="put_away")
    elif end == "idle":
        night.wait(IDLE_SECONDS + 1, 1)
    else:
        night.type(1)
    press(phone, "back")
    assert not section(phone, "pad") and not night.show.has_menu
    assert bool(section(phone, "remote")) == (end != "a press on the box")


def test_a_laptop_offers_none():
    assert section(Night().phone(), "remote") is None
