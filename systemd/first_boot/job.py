"""The first boot's steps. Whenever they are cut short, they start again from the top and skip what is done."""

import shutil
import zipfile
from contextlib import suppress

from installer import checks, imager, layout, locking, network, packages, remote, steps
from installer.machine import InstallError

from first_boot import cargo
from first_boot.cargo import Manifest
from first_boot.screen import Step
from first_boot.shown_machine import APT_PROGRESS, ShownMachine

_NETPLAN_ROOT = "/run/tallybox-netplan"
_HUB_CACHE = f"{layout.DATA}/.cache/huggingface/hub"
_DAMAGED = "The SD card was not written whole. Write it again, and eject it before you take it out."
_NO_NETWORK = """There is no network, and this first start needs the internet.
Plug a network cable from your router into the Pi.
Or write the SD card again, with the right name, password and country for your Wi-Fi.
It goes on by itself as soon as there is a network."""
_NO_INTERNET = """The Pi is on a network, but cannot reach the internet yet.
If this stays, check the router. A network with a sign-in page will not do.
It goes on by itself as soon as the internet is there."""


def _check(machine: ShownMachine, manifest: Manifest) -> None:
    for place, (name, digest) in enumerate(manifest.files.items()):
        machine.screen.show(Step.CHECK, place / len(manifest.files))
        path = machine.path(f"{cargo.ON_THE_BOX}/{name}")
        if not path.is_file() or cargo.digest(path) != digest:
            raise InstallError(_DAMAGED)
    checks.require_a_fit_system(machine)


def _keep_wifi(machine: ShownMachine) -> None:
    """Takes it from Imager's own file, since an earlier power cut may have emptied netplan's."""
    if networks := machine.read(layout.IMAGERS_NETWORKS):
        machine.write(f"{_NETPLAN_ROOT}/etc/netplan/0.yaml", "network: {renderer: NetworkManager}\n", 0o600)
        machine.write(f"{_NETPLAN_ROOT}/etc/netplan/1.yaml", networks, 0o600)
        machine.ask("netplan", "generate", "--root-dir", _NETPLAN_ROOT)
        imager.keep_wifi(machine, _NETPLAN_ROOT + layout.PASSING_PROFILES)
        machine.remove(_NETPLAN_ROOT)
        machine.ask("nmcli", "connection", "reload")


def _wait_for_cloud_init(machine: ShownMachine) -> None:
    """It may still be doing what Imager asked for, and soon gives up on an apt that is busy."""
    machine.ask("timeout", "300", "systemctl", "is-system-running", "--wait")


def _wait_for_the_internet(machine: ShownMachine) -> None:
    """Returns once apt has its lists, which also takes a clock that has been set."""
    machine.screen.show(Step.NETWORK)
    _wait_for_cloud_init(machine)
    machine.ask("apt-get", "distclean")  # a power cut may have spoilt what was downloaded
    while True:
        try:
            return packages.update(machine, "--error-on=any")
        except InstallError as error:
            machine.say(str(error))
        machine.screen.advise(_NO_INTERNET if network.is_up(machine) else _NO_NETWORK)
        machine.ask("sleep", "5")


def _install(machine: ShownMachine, manifest: Manifest) -> None:
    _check(machine, manifest)
    _keep_wifi(machine)
    source = machine.path(layout.FETCHED)
    machine.remove(layout.FETCHED)
    with zipfile.ZipFile(machine.path(f"{cargo.ON_THE_BOX}/{cargo.RELEASE}")) as release:
        release.extractall(source)

    if missing := packages.missing(machine, packages.wanted(source) + (["git"] if manifest.remote else [])):
        checks.require_room(machine)
        _wait_for_the_internet(machine)
        machine.screen.show(Step.DOWNLOAD, 0)
        packages.install(machine, missing, *APT_PROGRESS)

    machine.make_folder(layout.DATA, 0o750)
    machine.write(layout.PIN, manifest.pin, 0o600)
    if (models := machine.path(f"{cargo.ON_THE_BOX}/{cargo.MODELS}")).exists():
        shutil.copytree(models, machine.path(_HUB_CACHE), copy_function=shutil.copyfile, dirs_exist_ok=True)
    if checks.starts_a_desktop(machine):
        machine.run("systemctl", "set-default", "multi-user.target")
    steps.install(machine, source, "as it is")
    if manifest.remote:
        remote.save(machine, manifest.remote)
    machine.run("sync")


def _tidy_up(machine: ShownMachine) -> None:
    """`start` brings the job back, so it goes only after all that is secret or large."""
    machine.screen.show(Step.RESTART)
    _wait_for_cloud_init(machine)
    machine.wipe(f"{cargo.ON_THE_BOX}/{cargo.MANIFEST}")
    machine.run("sync")
    for name in (cargo.WHEELS, cargo.MODELS):
        machine.remove(f"{cargo.ON_THE_BOX}/{name}")
        machine.run("sync")
    machine.remove(layout.FETCHED)
    imager.remove_seed(machine)
    machine.run("sync")
    for name in (f"{cargo.ON_THE_BOX}/{cargo.START}", cargo.ON_THE_BOX):
        machine.remove(name)
        machine.run("sync")
    machine.ask("systemctl", "disable", cargo.UNIT)
    machine.remove(f"{layout.UNIT_FOLDER}/{cargo.UNIT}")
    machine.run("systemctl", "reboot")


def _attempt(machine: ShownMachine) -> None:
    if manifest := Manifest.read(machine.path(cargo.ON_THE_BOX)):
        _install(machine, manifest)
    elif not machine.exists(layout.RECORD):  # with it, only the tidying was cut short
        raise InstallError(_DAMAGED)
    _tidy_up(machine)


def carry_out(machine: ShownMachine) -> None:
    """Returns when the box is restarting. After a fault, it says what that was and tries again."""
    while True:
        with suppress(locking.BusyError), locking.held(machine):
            try:
                return _attempt(machine)
            except (InstallError, OSError) as error:
                machine.say(str(error))
                cause, *more = str(error).splitlines()
                machine.screen.advise("\n".join(["That did not work. It tries again in a minute.", cause, *more[-2:]]))
        machine.ask("sleep", "60")
