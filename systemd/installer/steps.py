"""Installing and undoing, in order. Either can be cut short at any point, and finished by running it again."""

from dataclasses import replace
from pathlib import Path
from typing import Literal

from installer import account, boot_files, checks, hotspot, layout, packages, releases, service
from installer.machine import Machine
from installer.record import Record

HotspotChoice = hotspot.Request | Literal["as it is", "off"]


def _own_cmdline(machine: Machine, record: Record) -> str:
    return boot_files.cmdline_without(machine.read(layout.BOOT_CMDLINE) or "", record.cmdline_words)


def _edit_boot_files(machine: Machine, record: Record) -> None:
    machine.write(layout.BOOT_CONFIG, boot_files.config_with_ours(machine.read(layout.BOOT_CONFIG) or ""))
    own = _own_cmdline(machine, record)
    words = boot_files.words_to_add(own, record.hotspot.country if record.hotspot else None)
    # At every moment the record names all the words that may be ours.
    replace(record, cmdline_words=tuple(dict.fromkeys(record.cmdline_words + words))).save(machine)
    machine.write(layout.BOOT_CMDLINE, boot_files.cmdline_with(own, words))
    replace(record, cmdline_words=words).save(machine)


def _seed_settings(machine: Machine, source: Path) -> None:
    parts = [source / "assets" / "settings.toml", *sorted(source.glob("assets/games/*/settings.toml"))]
    fresh = "\n".join(part.read_text(encoding="utf-8") for part in parts)
    machine.write(layout.FRESH_SETTINGS, fresh)
    if not machine.exists(layout.SETTINGS):
        machine.write(layout.SETTINGS, fresh)
        account.take_ownership(machine)


def _read_at_boot(machine: Machine) -> list[str | None]:
    return [machine.read(name) for name in (layout.BOOT_CONFIG, layout.BOOT_CMDLINE, layout.HOTSPOT_PROFILE)]


def _finish(machine: Machine, warnings: list[str], *news: str) -> None:
    machine.say("")
    for warning in warnings:
        machine.say(f"Warning: {warning}")
    for line in ["This was a dry run. Nothing has changed."] if machine.dry_run else news:
        machine.say(line)


def _put_program_in_place(machine: Machine, source: Path) -> None:
    release = releases.current(machine) if releases.is_up_to_date(machine, source) else None
    try:
        if release is None:
            checks.require_room(machine)
            release = releases.build(machine, source)
        releases.check_settings(machine, release)
        service.switch_to(machine, release, source)
    finally:
        releases.remove_unused(machine)


def install(machine: Machine, source: Path, choice: HotspotChoice) -> None:
    checks.require_a_fit_system(machine)
    warnings, record = checks.warnings(machine), Record.load(machine)
    wifi = None if choice == "off" else record.hotspot
    if isinstance(choice, hotspot.Request):
        wifi = hotspot.plan(machine, choice, record.hotspot, _own_cmdline(machine, record))
    before = _read_at_boot(machine)

    machine.say("Packages from apt")
    wanted = (source / "systemd" / "apt-packages.txt").read_text(encoding="utf-8").split()
    if missing := packages.missing(machine, [*wanted, *(hotspot.PACKAGES if wifi else ())]):
        checks.require_room(machine)
        packages.install(machine, missing)

    machine.say("The service's user")
    warnings += account.set_up(machine)

    machine.say("The program and its service")
    _put_program_in_place(machine, source)
    _seed_settings(machine, source)
    service.enable(machine)

    machine.say("The host's voice (64 MB)")
    releases.fetch_voice(machine)

    if wifi or record.hotspot:
        machine.say("The hotspot")
    if wifi:
        replace(record, hotspot=wifi).save(machine)
        hotspot.set_up(machine, wifi)
    elif record.hotspot:
        warnings += hotspot.remove(machine)

    machine.say("SPI, the power button and the TV's mode")
    _edit_boot_files(machine, replace(record, hotspot=wifi))

    news = []
    if wifi:
        news.append(f'At each boot the box makes the Wi-Fi network "{wifi.name}", password "{wifi.password}",')
        news.append(f"and joins no other. Its address there is {hotspot.ADDRESS}.")
    ready = service.is_running(machine) and before == _read_at_boot(machine)
    news.append("Tallybox is up to date, and running." if ready else "Tallybox is installed. Now run: sudo reboot")
    _finish(machine, warnings, *news)


def undo(machine: Machine, *, purge: bool) -> None:
    record, config = Record.load(machine), machine.read(layout.BOOT_CONFIG)
    own_config = boot_files.config_without_ours(config or "")
    if machine.exists(layout.RECORD):
        checks.require_boot_files(machine)

    machine.say("Removing Tallybox")
    service.stop_for_good(machine)
    warnings = hotspot.remove(machine) if record.hotspot else []
    if config:
        machine.write(layout.BOOT_CONFIG, own_config)
    if record.cmdline_words:
        machine.write(layout.BOOT_CMDLINE, _own_cmdline(machine, record))
    if checks.is_our_command(machine):
        machine.remove(layout.COMMAND)
    machine.remove(layout.ETC)
    if purge:
        service.remove_data(machine)
        account.remove(machine)
    machine.remove(layout.PROGRAM)  # last, since this installer may be the copy in there

    news = ["Tallybox is removed, and apt's packages stay. Reboot to get the login prompt and the old boot settings."]
    if machine.exists(layout.DATA):
        news.append(f"The settings and games are kept in {layout.DATA}. --undo --purge deletes them.")
    _finish(machine, warnings, *news)
