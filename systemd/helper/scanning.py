"""The networks in range. It asks iw, since NetworkManager will not scan while it is a hotspot."""

import re
from dataclasses import dataclass
from typing import Literal

from installer.machine import Machine

Lock = Literal["open", "password", "wpa3", "unsupported"]


@dataclass(frozen=True)
class Nearby:
    name: str
    strength: int  # from 0 to 100
    lock: Lock


def _name(escaped: str) -> str:
    """iw writes any byte but plain ASCII as \\xNN."""
    raw = re.sub(rb"\\x([0-9a-f]{2})", lambda byte: bytes.fromhex(byte[1].decode()), escaped.encode())
    return raw.decode(errors="replace").strip("\0")


def _lock(entry: str) -> Lock:
    suites = " ".join(re.findall(r"^\t+ \* Authentication suites: (.*)", entry, re.MULTILINE))
    if "PSK" in suites:
        return "password"
    if "SAE" in suites or "00-0f-ac:8" in suites:
        return "wpa3"
    return "unsupported" if re.search(r"^\tcapability: .*\bPrivacy\b", entry, re.MULTILINE) else "open"


def parse(listing: str) -> list[Nearby]:
    """Each name once, the strongest first."""
    found = []
    for entry in re.split(r"^BSS ", listing, flags=re.MULTILINE)[1:]:
        name = re.search(r"^\tSSID: (.*)", entry, re.MULTILINE)
        signal = re.search(r"^\tsignal: (-?\d+)", entry, re.MULTILINE)
        if name and _name(name[1]):
            strength = min(max(2 * (int(signal[1]) + 100), 0), 100) if signal else 0
            found.append(Nearby(_name(name[1]), strength, _lock(entry)))
    strongest: dict[str, Nearby] = {}
    for each in sorted(found, key=lambda each: -each.strength):
        strongest.setdefault(each.name, each)
    return list(strongest.values())


def scan(machine: Machine, device: str) -> list[Nearby] | None:
    """None if the radio will not scan now."""
    for _ in range(3):  # it is busy for a few seconds whenever NetworkManager scans
        if (listing := machine.ask("timeout", "15", "iw", "dev", device, "scan", "flush", "ap-force")) is not None:
            return parse(listing)
        machine.ask("sleep", "2")
    return None
