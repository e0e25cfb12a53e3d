"""Steps with the Wi-Fi that several scenarios take."""

import re

HOUSE, PASSWORD, WRONG = "Ty Café", "the real; password", "a wrong password"
ON_THE_HOTSPOT = "10.42.0.1"


def radio_is(box, state, seconds=90):
    box.until(state, lambda: box.run("sleep 1; iw dev wlan0 info"), lambda radio: state in radio, seconds)


def codes_on_the_tv(box, name, count):
    def look():
        return box.tv.qr_codes(box.screenshot(name))

    return box.until(f"{count} codes on the TV", look, lambda codes: len(codes) == count)


def phone_joins(box, name, password):
    box.phone.join(name, password)
    return box.until(f"the phone to join {name}", box.phone.address)


def phone_joins_the_hotspot(box):
    """Returns its name and password, and the address for players."""
    box.note("The hotspot starts, and a phone joins it by the code on the TV")
    radio_is(box, "type AP")
    radio_is(box, "channel 6 ")  # which phones of every country may use
    code, url = codes_on_the_tv(box, "hotspot", 2)
    hotspot = re.search(r"S:(.*?);P:(.*?);", code).groups()
    phone_joins(box, *hotspot)
    assert url.startswith(f"http://{ON_THE_HOTSPOT}"), url
    return hotspot, url


def the_password_is_refused(box):
    def look():
        return box.run("sleep 1; journalctl --unit tallybox")

    box.until("the refusal", look, lambda log: "The Wi-Fi failed: password" in log, seconds=90)
    radio_is(box, "type AP")


def the_password_is_told_to_nobody(box):
    box.note("The house's password is in NetworkManager's own file, and nowhere else")
    told = box.run("journalctl --all --output verbose; tallybox doctor --report - || true")
    assert PASSWORD not in told and WRONG not in told
    files = box.run(
        f"grep -rlF -e '{PASSWORD}' -e '{WRONG}' /etc /var/lib/tallybox /var/lib/NetworkManager /var/log /boot/firmware"
    )
    assert re.fullmatch(r"/etc/NetworkManager/system-connections/\S+", files), files
    assert box.run(f"stat -c '%U %a' {files}") == "root 600"
