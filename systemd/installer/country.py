"""The Wi-Fi country, without which Raspberry Pi OS keeps the radio off."""

import re
from dataclasses import replace

from installer import boot_files, cmdline, layout
from installer.machine import Machine
from installer.record import Record


def is_one(machine: Machine, code: str) -> bool:
    known = re.findall(r"^([A-Z]{2})\t", machine.read("/usr/share/zoneinfo/iso3166.tab") or "", re.MULTILINE)
    return bool(re.fullmatch("[A-Z]{2}", code)) and (not known or code in known)


def in_force(machine: Machine) -> str | None:
    given_to_the_driver = machine.read("/sys/module/cfg80211/parameters/ieee80211_regdom") or ""
    code = boot_files.country_in(machine.read(layout.BOOT_CMDLINE) or "") or given_to_the_driver.strip()
    return code if re.fullmatch("[A-Z]{2}", code) else None


def change(machine: Machine, code: str) -> None:
    """A word that the owner or Imager wrote is changed where it stands, and stays theirs."""
    record = Record.load(machine)
    own = re.sub(rf"(?<!\S){re.escape(boot_files.COUNTRY)}\S*", boot_files.COUNTRY + code, cmdline.own(machine, record))
    hotspot = record.hotspot and replace(record.hotspot, country=code)
    cmdline.write(machine, replace(record, hotspot=hotspot, country=code), own)
