"""Checks a Pi's boot drive, and writes to it."""

import os
import shutil
from pathlib import Path

from first_boot import cargo
from installer import boot_files
from installer.machine import InstallError

from card import user_data

_SPARE_BYTES = 30_000_000  # apt may renew the initramfs there
_WRITE_AGAIN = "Write the SD card with Raspberry Pi Imager 2 and the current Raspberry Pi OS Lite (64-bit)."


def _text(path: Path) -> str:
    return path.read_bytes().decode(errors="surrogateescape")


def check(drive: Path) -> None:
    if not drive.is_dir():
        raise InstallError(f"There is no folder {drive}. Put the SD card in again, and name its drive, bootfs.")
    for name in ("config.txt", "cmdline.txt"):
        if not (drive / name).is_file():
            raise InstallError(f"{drive} is not a Raspberry Pi's boot drive: it has no {name}. The drive is bootfs.")
    if boot_files.config_without_ours(config := _text(drive / "config.txt")) != config:
        raise InstallError("This SD card has Tallybox already. Update it from the owner's page, or write it afresh.")
    if not ((drive / "meta-data").exists() or (drive / "user-data").exists()):
        raise InstallError(f"The system on this SD card has no cloud-init, as Bookworm has none. {_WRITE_AGAIN}")
    if any(drive.glob("kernel7*.img")):
        raise InstallError(f"The system on this SD card is the 32-bit one. {_WRITE_AGAIN}")
    if not os.access(drive, os.W_OK):
        raise InstallError(f"{drive} cannot be written to. Is the SD card's lock on?")


def edits(drive: Path) -> dict[str, str]:
    """Returns the new text of the drive's own files. user-data sets the first boot off, so it comes last."""
    cmdline, seed = _text(drive / "cmdline.txt"), drive / "user-data"
    return {
        "cmdline.txt": boot_files.cmdline_with(cmdline, boot_files.wifi_words(cmdline)),
        **({} if (drive / "meta-data").exists() else {"meta-data": ""}),  # cloud-init wants both
        "user-data": user_data.with_first_boot(seed.read_bytes() if seed.exists() else b""),
    }


def files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file())


def _put(path: Path, data: bytes) -> None:
    """Writes over all that the file held, since any computer can undelete a secret that was only replaced."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("r+b" if path.exists() else "wb") as file:
        file.write(data.ljust(path.stat().st_size))
        file.flush()
        os.fsync(file.fileno())
        file.truncate(len(data))
        os.fsync(file.fileno())


def write(drive: Path, gathered: Path, new_texts: dict[str, str]) -> None:
    ours = drive / cargo.FOLDER
    needed = sum(path.stat().st_size for path in files_in(gathered)) + _SPARE_BYTES
    free = sum(path.stat().st_size for path in files_in(ours)) + shutil.disk_usage(drive).free
    if free < needed:
        raise InstallError(f"{drive} has too little room: {free / 1e6:.0f} MB, and this needs {needed / 1e6:.0f} MB.")
    if ours.exists():
        _put(ours / cargo.MANIFEST, b"")
        shutil.rmtree(ours)
    for path in files_in(gathered):
        _put(ours / path.relative_to(gathered), path.read_bytes())
    for name, text in new_texts.items():
        _put(drive / name, text.encode(errors="surrogateescape"))
