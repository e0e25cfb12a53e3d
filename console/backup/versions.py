"""Finds what in a backup this release could not use."""

import re
from collections.abc import Mapping
from pathlib import Path

import msgspec

from console.backup.inventory import CALIBRATION, USB_BUTTONS
from console.devices import usb_layout
from console.dice import calibration
from console.records import regulars
from console.text import text_files

NEWER, DAMAGED = "is from a newer Tallybox", "is damaged"
NEWEST_TOML = {"decks": 1, "cards": 1}
# The journal's notes that a backup holds, and the newest version of each.
NOTES = {"room": 1, "audience": 1, regulars.NOTE: regulars.VERSION, f"unread {regulars.NOTE}": None}
_LONGEST_NOTE = 5_000_000


class _Versioned(msgspec.Struct):
    version: int = 1


def is_newer(json: str | bytes, newest: int) -> bool:
    try:
        return msgspec.json.decode(json, type=_Versioned).version > newest
    except (msgspec.DecodeError, RecursionError, UnicodeError):
        return False


def fault_of_file(folder: Path, name: str) -> str | None:
    """Its size is known to be within the limit. A deck with a mistake is no fault: it is still its owner's work."""
    if name in (CALIBRATION, USB_BUTTONS):
        is_calibration = name == CALIBRATION
        if is_newer((folder / name).read_bytes(), (calibration if is_calibration else usb_layout).VERSION):
            return NEWER
        read = calibration.Calibration(folder) if is_calibration else usb_layout.UsbLayout(folder)
        return DAMAGED if read.damaged else None
    if name.lower().endswith((".toml", ".toml.txt")):
        top = re.split(r"(?m)^[ \t]*\[", text_files.decode((folder / name).read_bytes()), maxsplit=1)[0]
        version = re.search(r"""(?m)^[ \t]*["']?version["']?[ \t]*=[ \t]*([0-9]{1,9})""", top)
        return NEWER if version and int(version[1]) > NEWEST_TOML[name.partition("/")[0]] else None
    return None


def fault_of_notes(notes: Mapping[str, object]) -> str | None:
    for name, note in notes.items():
        if not isinstance(note, str) or len(note) > _LONGEST_NOTE:
            return DAMAGED
        try:
            msgspec.json.decode(note)
        except RecursionError:  # the console gets over any other nonsense in a note
            return DAMAGED
        except msgspec.DecodeError:
            continue
        if (newest := NOTES[name]) and is_newer(note, newest):
            return NEWER
    return None
