"""What the installer remembers from one run to the next."""

import json
from dataclasses import asdict, dataclass
from typing import Self

from installer import layout
from installer.machine import InstallError, Machine

VERSION = 2


@dataclass(frozen=True)
class Hotspot:
    name: str
    password: str
    country: str


@dataclass(frozen=True)
class Fallback:
    name: str
    password: str


@dataclass(frozen=True)
class Record:
    cmdline_words: tuple[str, ...] = ()  # those that the installer added; cmdline.txt can hold no comment
    hotspot: Hotspot | None = None  # in place of any other network
    fallback: Fallback | None = None  # the hotspot for when there is no network
    no_hotspot: bool = False  # the owner wants neither
    country: str | None = None  # as chosen on the box
    chose_firmware: bool = False

    @classmethod
    def load(cls, machine: Machine) -> Self:
        text = machine.read(layout.RECORD)
        if text is None:
            return cls()
        try:
            stored = json.loads(text)
            if stored["version"] > VERSION:
                raise InstallError(f"A newer Tallybox is installed. Use {layout.CURRENT}/systemd/install.sh.")
            return cls(
                tuple(stored["cmdline_words"]),
                Hotspot(**stored["hotspot"]) if stored["hotspot"] else None,
                Fallback(**stored["fallback"]) if stored.get("fallback") else None,
                **{key: stored[key] for key in ("no_hotspot", "country", "chose_firmware") if key in stored},
            )
        except (ValueError, KeyError, TypeError):
            raise InstallError(
                f"{layout.RECORD} is damaged. Delete it and run this again; "
                f"the words now in {layout.BOOT_CMDLINE} will then count as your own."
            ) from None

    def save(self, machine: Machine) -> None:
        machine.write(layout.RECORD, json.dumps({"version": VERSION, **asdict(self)}, indent=2) + "\n")
