"""Deals with what Raspberry Pi Imager leaves on Trixie, by way of cloud-init and netplan."""

import configparser
import io
import uuid

from installer import layout
from installer.machine import Machine

_NETPLAN, _CLOUD_INIT = "/etc/netplan", "/etc/cloud"
_CLOUD_INITS_COPIES = {"/var/lib/cloud": "*", "/var/log": "cloud-init*", "/run/cloud-init": "*.json"}


def keep_wifi(machine: Machine, generated: str = layout.PASSING_PROFILES) -> None:
    """Stores each Wi-Fi network that netplan has generated as a profile of NetworkManager's own.

    Raspberry Pi OS rewrites netplan's files at every boot, and a power cut then can leave them empty.
    """
    for name in machine.matching(generated, "netplan-*.nmconnection"):
        profile = configparser.RawConfigParser(delimiters="=", strict=False)
        profile.optionxform = str  # type: ignore[assignment, method-assign]
        profile.read_string(machine.read(name) or "")
        if not profile.has_option("wifi", "ssid") or profile["wifi"].get("mode") == "ap":
            continue
        identity = str(uuid.uuid5(uuid.NAMESPACE_OID, profile["wifi"]["ssid"]))
        profile["connection"].update(id=layout.JOINED + identity[:8], uuid=identity)
        profile.write(text := io.StringIO(), space_around_delimiters=False)
        if not machine.exists(kept := f"{layout.PROFILES}/{profile['connection']['id']}.nmconnection"):
            machine.write(kept, text.getvalue(), 0o600)


def remove_seed(machine: Machine) -> None:
    """Removes Imager's files from the boot drive, and cloud-init's copies. They hold the login and the Wi-Fi's key."""
    if machine.exists(_CLOUD_INIT):  # with no seed, it would set the system up anew
        machine.write(f"{_CLOUD_INIT}/cloud-init.disabled", "")
    machine.wipe(layout.IMAGERS_NETWORKS)
    machine.wipe(layout.IMAGERS_USER_DATA)
    for folder, pattern in _CLOUD_INITS_COPIES.items():
        for name in machine.matching(folder, pattern):
            machine.remove(name)


def forget_wifi(machine: Machine) -> None:
    remove_seed(machine)
    for name in machine.matching(_NETPLAN, "*.yaml"):
        if "access-points" in (machine.read(name) or ""):
            machine.remove(name)
