"""The box's own Wi-Fi network. With --hotspot it begins at the next boot, since it would cut off an SSH session."""

import re
import secrets
from dataclasses import dataclass

from installer import account, boot_files, country, layout, releases
from installer.machine import InstallError, Machine
from installer.record import Fallback, Hotspot, Record

ADDRESS = "10.42.0.1"
ACCESS_POINT = {
    "wifi.mode": "ap",
    "wifi.band": "bg",
    "wifi.channel": "6",  # NetworkManager may pick 13, which phones from the Americas cannot see
    "wifi.powersave": "2",  # off
    "wifi-sec.key-mgmt": "wpa-psk",
    "wifi-sec.proto": "rsn",
    "wifi-sec.pairwise": "ccmp",
    "wifi-sec.group": "ccmp",
    "wifi-sec.pmf": "1",  # off
    "ipv4.method": "shared",
    "ipv4.addresses": f"{ADDRESS}/24",
    "ipv6.method": "disabled",
}

_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that look alike on a TV
_PROFILE = {
    "connection.id": "tallybox-hotspot",
    "connection.uuid": "5f0e3c1a-7b52-4d86-9a41-c2d8e6b07a19",
    "connection.autoconnect-priority": "100",  # before the home network, since the lobby shows this one's code
    "connection.autoconnect-retries": "0",  # for ever
    **ACCESS_POINT,
}


@dataclass(frozen=True)
class Request:
    """Whatever is None stays as it was, or gets its default."""

    name: str | None
    password: str | None
    country: str | None


def _country(machine: Machine, wanted: str | None, record: Record, own_cmdline: str) -> str:
    own = boot_files.country_in(own_cmdline)
    code = wanted.upper() if wanted else own or (record.hotspot.country if record.hotspot else record.country)
    if not code:
        raise InstallError("Wi-Fi stays off until it has a country. Add yours, such as --country GB or --country JP.")
    if not country.is_one(machine, code):
        raise InstallError(f"{code} is not a country's two-letter code, as GB, JP and US are.")
    if own and own != code:
        raise InstallError(
            f"This Pi's Wi-Fi country is already {own}. Leave out --country, or change it on the owner's page."
        )
    return code


def usual(record: Record) -> Fallback:
    """The name and password that phones already know, or else new ones."""
    if earlier := record.hotspot or record.fallback:
        return Fallback(earlier.name, earlier.password)
    return Fallback("Tallybox", "".join(secrets.choice(_LETTERS) for _ in range(12)))


def plan(machine: Machine, request: Request, record: Record, own_cmdline: str) -> Hotspot:
    default = usual(record)
    name = default.name if request.name is None else request.name
    password = default.password if request.password is None else request.password
    if not (name.isprintable() and name == name.strip() and 1 <= len(name.encode()) <= 32):
        raise InstallError("The hotspot's name must be 1 to 32 bytes of plain text, with no space at either end.")
    if not re.fullmatch(r"[ -~]{8,63}", password) or password != password.strip():
        raise InstallError("The hotspot's password must be 8 to 63 ASCII characters, with no space at either end.")
    return Hotspot(name, password, _country(machine, request.country, record, own_cmdline))


def _tell_the_lobby(machine: Machine, name: str, password: str) -> None:
    for user, path in (((), layout.FRESH_SETTINGS), (account.AS_USER, layout.SETTINGS)):
        if machine.dry_run or machine.exists(path):
            command = releases.errand(layout.CURRENT, "set-wifi", path, name, password)
            machine.run(*user, *command, failure=f"The Wi-Fi could not be written to {path}.")


def set_up(machine: Machine, hotspot: Hotspot) -> None:
    # The lobby first: a hotspot whose password is shown nowhere would lock its owner out.
    _tell_the_lobby(machine, hotspot.name, hotspot.password)
    values = {**_PROFILE, "wifi.ssid": hotspot.name, "wifi-sec.psk": hotspot.password}
    command = ("nmcli", "--offline", "connection", "add", "type", "wifi", *(x for pair in values.items() for x in pair))
    profile = machine.run(*command, failure="NetworkManager refused the hotspot's profile.")
    machine.write(layout.HOTSPOT_PROFILE, profile, 0o600)
    if (machine.ask("nmcli", "radio", "wifi") or "").strip() == "disabled":  # as on a card with no country
        machine.run("nmcli", "radio", "wifi", "on")


def remove(machine: Machine) -> list[str]:
    """Returns warnings."""
    machine.remove(layout.HOTSPOT_PROFILE)
    try:
        _tell_the_lobby(machine, "", "")
    except InstallError as error:
        return [f"{error}\nDelete wifi_name and wifi_password there yourself."]
    return []
