"""A first boot with no network at first, and the plug pulled twice. Nothing but phones then sets the box up."""

import re

from tests.rig import browser, new_box

CARD = "prepared"


def play(box):
    origin = box.lay_an_uplink()
    box.power_up(new_box.SMALLEST_TV)
    new_box.tv_says(box, "There is no network", "no-network")
    plug_a_cable_in(box)
    new_box.tv_says(box, "now  4.", "unpacking")
    box.until("dpkg to be under way", lambda: percent(box), lambda share: share >= 20, seconds=900)
    pull_the_plug(box, "dpkg unpacks")
    plug_a_cable_in(box)
    new_box.tv_says(box, "Its libraries", "libraries")
    box.until("pip", lambda: box.attempt("sleep 1; ls -d /opt/tallybox/releases/*/.venv-apt/lib/*/*/babel")[0] == 0)
    pull_the_plug(box, "pip adds the libraries")
    new_box.it_restarts_by_itself(box)

    box.note("The first phone answers set-up")
    box.watch()
    with browser.seated_phones(box, f"{origin}/#{new_box.the_code_on_the_tv(box, 'first-screen')}") as phones:
        phones[0].tap("a phone takes a photo")
        phones[0].tap("To the lobby")
        browser.play_a_round(box, phones)
    new_box.it_is_as_imager_and_the_card_asked(box)


def plug_a_cable_in(box):
    box.house.go_online()
    box.house.plug_a_cable_in()


def percent(box):
    box.run("sleep 1")
    return int(found[1]) if (found := re.search(r"(\d+)%", box.tv.text())) else 0


def pull_the_plug(box, when):
    box.note(f"The plug is pulled while {when}")
    box.pull_the_plug()
    box.power_up(new_box.SMALLEST_TV)
