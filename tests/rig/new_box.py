"""Steps that the scenarios of a first boot share. Nobody types: the rig only watches, and runs the house's router."""

from functools import partial

from tests.rig.owner import Owner

WIFI = ("Sam's flat", "hush, our own secret")  # as tests/systemd/imager has it
SMALLEST_TV = (1280, 720)


def switch_the_router_on(box):
    box.house.switch_on(*WIFI)
    box.house.go_online()


def tv_says(box, words, picture, seconds=900):
    def look():
        box.run("sleep 0.5")
        text = box.tv.text()
        assert "did not work" not in text, text
        return text

    box.until(f"the TV to say {words!r}", look, lambda text: words in text, seconds)
    box.screenshot(picture)
    box.note(f"The TV says {words!r}")


def it_restarts_by_itself(box):
    assert "reboot: Restarting system" in box.goes_off(partial(tv_says, box, "now  6.", "tidying"), seconds=300)
    box.note("It has restarted by itself")
    box.power_up()
    switch_the_router_on(box)
    box.wait_for_the_console()
    box.until("the house to let the box in", box.house.guests)


def the_code_on_the_tv(box, picture):
    """Returns the join code, from the QR code that has the box's address in the house."""

    def look():
        box.run("sleep 1")
        return " ".join(box.tv.qr_codes(box.screenshot(picture)))

    return box.until("the QR code", look, lambda codes: codes.startswith("http://192.168.77.")).partition("#")[2]


def it_is_as_imager_and_the_card_asked(box):
    box.note("Imager's settings hold, the PIN opens the owner's page, and no secret is left on the boot drive")
    assert box.run("hostname; timedatectl show --value --property Timezone").split() == ["partybox", "Europe/Oslo"]
    assert "$y$j9T$" in box.run("getent shadow ana") and "country NO" in box.run("iw reg get")
    assert box.run("ls /boot/firmware").split() == ["cmdline.txt", "config.txt", "meta-data"]
    assert box.attempt(f"grep -qaF '{WIFI[1]}' /dev/vdb")[0] == 1
    assert not box.run("dpkg --audit")
    for name in box.run(f"grep -rlF '{WIFI[1]}' /boot/firmware /etc /var/lib/cloud /var/lib/tallybox /var/log").split():
        assert box.run(f"stat -c '%U %a' {name}") == "root 600" and name.startswith("/etc/"), name
    owner = Owner(box, box.console, "https://127.0.0.1:8080")
    owner.sign_in()
    assert owner.ask("wifi")["status"]["link"] == "joined"
    box.nothing_went_wrong()
