"""Puts the service on a release, and back on the last one if the new one will not run."""

from pathlib import Path

from installer import layout, releases
from installer.machine import InstallError, Machine

_SAVED_DATA = f"{layout.DATA}.before-upgrade"
_SPOILT_DATA = f"{layout.DATA}.failed-upgrade"
_PROBATION_SECONDS = "8"

Units = dict[str, str | None]  # the text of each, or None for one that a release lacks


def _systemd_is_running(machine: Machine) -> bool:
    return machine.exists("/run/systemd/system")  # not so while a card is prepared on another computer


def _property(machine: Machine, name: str) -> str:
    return (machine.ask("systemctl", "show", "--value", "--property", name, layout.SERVICE) or "").strip()


def is_running(machine: Machine) -> bool:
    return _systemd_is_running(machine) and _property(machine, "ActiveState") == "active"


def _reload(machine: Machine) -> None:
    if _systemd_is_running(machine):
        machine.run("systemctl", "daemon-reload")


def _installed_units(machine: Machine) -> Units:
    return {name: machine.read(f"{layout.UNIT_FOLDER}/{name}") for name in layout.UNITS}


def _write_units(machine: Machine, units: Units) -> None:
    for name, text in units.items():
        if text is None:
            machine.remove(f"{layout.UNIT_FOLDER}/{name}")
        else:
            machine.write(f"{layout.UNIT_FOLDER}/{name}", text)
    _reload(machine)


def _stop_helper(machine: Machine) -> None:
    """The console brings it up again, from the release that is then current."""
    installed = _installed_units(machine)
    if _systemd_is_running(machine) and all(installed[name] for name in layout.HELPER):
        machine.run("systemctl", "stop", *layout.HELPER)


def _select(machine: Machine, release: str, units: Units) -> None:
    if releases.current(machine) != release:
        _stop_helper(machine)
    machine.link(layout.CURRENT, release)
    machine.link(layout.COMMAND, f"{layout.CURRENT}/systemd/tallybox")
    _write_units(machine, units)


def _start_and_watch(machine: Machine) -> None:
    machine.run("systemctl", "start", layout.SERVICE, failure="The new version did not start.")
    started = _property(machine, "InvocationID")
    machine.run("sleep", _PROBATION_SECONDS)
    if not machine.dry_run and (not is_running(machine) or _property(machine, "InvocationID") != started):
        raise InstallError("The new version started, and then stopped.")


def _upgrade_while_running(machine: Machine, release: str, units: Units) -> None:
    previous, previous_units, saved = releases.current(machine), _installed_units(machine), False
    assert previous
    try:
        machine.run("systemctl", "stop", layout.SERVICE)
        # The new version may convert the stored games to a form that the old one refuses.
        machine.remove(_SAVED_DATA)
        machine.run("cp", "--archive", layout.DATA, _SAVED_DATA)
        machine.run("sync", "--file-system", _SAVED_DATA)
        saved = True
        _select(machine, release, units)
        _start_and_watch(machine)
    except (InstallError, OSError, KeyboardInterrupt) as error:
        machine.say("Going back to the version that worked")
        machine.run("systemctl", "stop", layout.SERVICE)
        if saved:
            machine.remove(_SPOILT_DATA)
            machine.move(layout.DATA, _SPOILT_DATA)  # quicker than deleting, so the games are never long out of place
            machine.move(_SAVED_DATA, layout.DATA)
            machine.remove(_SPOILT_DATA)
        machine.remove(_SAVED_DATA)
        _select(machine, previous, previous_units)
        machine.run("systemctl", "start", layout.SERVICE)
        raise InstallError(
            f"{str(error) or 'Interrupted.'}\nThe earlier version is running again. To see why: journalctl -u tallybox"
        ) from None
    machine.remove(_SAVED_DATA)


def switch_to(machine: Machine, release: str, source: Path) -> None:
    """A service that is not running is left for the next boot: starting it would end a login on tty1."""
    units: Units = {name: (source / "systemd" / name).read_text(encoding="utf-8") for name in layout.UNITS}
    if releases.current(machine) not in (release, None) and machine.exists(layout.UNIT) and is_running(machine):
        _upgrade_while_running(machine, release, units)
    else:
        _select(machine, release, units)


def enable(machine: Machine) -> None:
    machine.run("systemctl", "enable", layout.SERVICE)


def stop_for_good(machine: Machine) -> None:
    if not machine.exists(layout.UNIT):
        return
    machine.run("systemctl", "disable", layout.SERVICE)
    if _systemd_is_running(machine):
        machine.run("systemctl", "stop", layout.SERVICE)
    _stop_helper(machine)
    _write_units(machine, dict.fromkeys(layout.UNITS))


def remove_data(machine: Machine) -> None:
    for name in (layout.DATA, _SAVED_DATA, _SPOILT_DATA, f"{layout.UNIT}.d"):
        machine.remove(name)
