"""The service's user, and the folder that it owns."""

from installer import layout
from installer.machine import Machine

_DEVICE_GROUPS = ("video", "render", "input", "audio", "gpio", "spi")

AS_USER = ("setpriv", "--reuid", layout.USER, "--regid", layout.USER, "--init-groups", "--reset-env")


def exists(machine: Machine) -> bool:
    return machine.ask("getent", "passwd", layout.USER) is not None


def set_up(machine: Machine) -> list[str]:
    """Returns warnings."""
    if not exists(machine):
        machine.run(
            *("useradd", "--system", "--user-group", "--no-create-home"),
            *("--home-dir", layout.DATA, "--shell", "/usr/sbin/nologin", layout.USER),
        )
    groups = [group for group in _DEVICE_GROUPS if machine.ask("getent", "group", group)]
    machine.run("usermod", "--append", "--groups", ",".join(groups), layout.USER)
    machine.make_folder(layout.DATA, 0o750)
    for folder in ("decks", "cards"):
        machine.make_folder(f"{layout.DATA}/{folder}")
    take_ownership(machine)
    absent = [group for group in _DEVICE_GROUPS if group not in groups]
    return [f"This system has no group {group}, so Tallybox may be refused those devices." for group in absent]


def take_ownership(machine: Machine) -> None:
    machine.run("chown", "--recursive", "--no-dereference", f"{layout.USER}:", layout.DATA)


def remove(machine: Machine) -> None:
    if exists(machine):
        machine.run("userdel", layout.USER)
