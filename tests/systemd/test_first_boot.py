"""The first boot, on a card that `./run card` prepared. clean-root.sh runs it with the real programs."""

import io
import re
import shutil
import sys
from dataclasses import replace

import pytest
from first_boot import cargo, job
from first_boot.cargo import Manifest
from first_boot.screen import Progress, Screen, Step, lines
from first_boot.shown_machine import ShownMachine
from installer import layout, remote
from installer.machine import InstallError

from tests.systemd.fake_laptop import VOICE
from tests.systemd.fake_pi import NETPLANS_WIFI, PROJECT, opens_with

REMOTE = remote.Remote("https://ana:token@example.invalid/box.git", "main", "c0ffee")
START = f"{cargo.ON_THE_BOX}/{cargo.START}"


class PowerCut(BaseException):
    pass


@pytest.fixture
def box(pi, laptop, monkeypatch):
    assert laptop.card("--pin", "271828") == 0
    folder = pi.path(cargo.ON_THE_BOX)
    (folder / cargo.MANIFEST).write_text(replace(Manifest.read(folder), remote=REMOTE).text())
    pi.put("/etc/cloud/cloud.cfg", "")
    monkeypatch.setattr("installer.hotspot.secrets.choice", lambda letters: letters[0])
    monkeypatch.setattr("os.fsync", lambda _: None)
    return pi


def boot(pi, meddle=lambda line: None):
    """Returns all that the TV showed. A wait for another try ends it, as a power cut does."""

    def before_command(line):
        if line == "sleep 60":
            raise PowerCut
        if line.startswith("netplan generate"):
            pi.put(f"{line.split()[-1]}{layout.PASSING_PROFILES}/netplan-wlan0-Home.nmconnection", NETPLANS_WIFI)
        return meddle(line)

    tv, pi.commands, pi.before_command = io.StringIO(), [], before_command
    try:
        job.carry_out(ShownMachine(pi.root, Screen(tv), pi.run))
    except PowerCut:
        assert "systemctl reboot" not in pi.commands[:-1]
    return tv.getvalue()


def test_it_shows_its_steps_installs_and_leaves_no_secret_on_the_boot_drive(box):
    box.put(f"{layout.UNIT_FOLDER}/display-manager.service", "")
    tv = boot(box)
    steps = list(dict.fromkeys(re.findall(r"now  \d\. ([\w ,]+)", tv)))
    assert steps == [step for step in Step if step != Step.SYSTEM]  # which only the real apt reports
    assert (box.enabled, box.version, box.commands[-1]) == (True, "first", "systemctl reboot")
    assert "systemctl set-default multi-user.target" in box.commands
    assert opens_with(box, "271828")
    assert (remote.recorded(ShownMachine(box.root, None)), "git" in box.packages) == (REMOTE, True)
    assert box.text(f"{layout.DATA}/.cache/huggingface/hub/{VOICE}") == "voice.onnx"
    assert "ssid=Home" in next(box.path(layout.PROFILES).iterdir()).read_text()
    assert {path.name for path in box.path("/boot/firmware").iterdir()} == {"config.txt", "cmdline.txt", "meta-data"}
    assert box.path("/etc/cloud/cloud-init.disabled").exists()


def test_the_secrets_are_overwritten_since_a_deleted_file_can_be_read_from_the_drive(box, tmp_path):
    secrets = (layout.IMAGERS_NETWORKS, layout.IMAGERS_USER_DATA, f"{cargo.ON_THE_BOX}/{cargo.MANIFEST}")
    for number, name in enumerate(secrets):
        (tmp_path / f"blocks-{number}").hardlink_to(box.path(name))
    boot(box)
    assert [set(path.read_bytes()) for path in tmp_path.glob("blocks-*")] == [{0}] * 3


def test_apt_is_left_alone_until_cloud_init_has_installed_what_imager_asked_for(box):
    boot(box)
    assert next(line for line in box.commands if "apt-get" in line or "is-system-running" in line).endswith("--wait")


def test_a_power_cut_at_any_command_ends_in_the_same_box(box, tmp_path):
    shutil.copytree(box.root, fresh := tmp_path / "fresh")
    boot(box)
    whole, commands = box.files(), box.commands
    for cut in (place for place, line in enumerate(commands) if not line.startswith(("getent", "dpkg", "update-"))):

        def pull_the_plug(_, cut=cut):
            if len(box.commands) > cut:
                raise PowerCut

        shutil.rmtree(box.root)
        shutil.copytree(fresh, box.root)
        box.packages, box.users, box.enabled = set(), set(), False
        box.firmware = "auto"
        boot(box, pull_the_plug)
        if box.path(START).exists():
            boot(box)
        harmless = {f"{cargo.ON_THE_BOX}/{name}" for name in (cargo.RELEASE, cargo.UNIT)}
        assert {name: content for name, content in box.files().items() if name not in harmless} == whole, commands[cut]
        assert box.enabled


@pytest.mark.parametrize(("routed", "advice"), [(False, "Plug a network cable"), (True, "check the router")])
def test_with_no_internet_it_says_how_to_mend_that_and_goes_on_when_there_is(box, routed, advice):
    offline, box.route = [True] * 3, "default via 192.0.2.1" * routed
    tv = boot(box, lambda line: " update " in line and offline and offline.pop())
    assert advice in tv
    assert advice not in tv.rpartition("\033[H")[2]
    assert box.commands[-1] == "systemctl reboot"


@pytest.mark.parametrize("name", [cargo.MANIFEST, f"{cargo.MODELS}/{VOICE}"])
def test_a_card_that_was_pulled_out_too_soon_is_not_installed(box, name):
    box.put(f"{cargo.ON_THE_BOX}/{name}", "")
    assert "not written whole" in boot(box)
    assert (box.packages, box.path(layout.IMAGERS_NETWORKS).exists()) == (set(), True)


def test_a_fault_is_shown_and_the_next_try_finishes(box):
    tv = boot(box, lambda line: "play-a-game" in line)
    assert ("tries again" in tv, "it went wrong" in tv, box.enabled) == (True, True, False)
    boot(box)
    assert box.enabled


def test_apts_progress_reaches_the_tv_and_its_last_words_name_a_failure(tmp_path):
    said = "dlstatus:1:12.5000:Retrieving file 1\npmstatus:libc6:arm64:75.0000:Installing\nE: No room"
    machine = ShownMachine(tmp_path, Screen(tv := io.StringIO()))
    with pytest.raises(InstallError, match=r"\nE: No room$"):
        machine.run(sys.executable, "-c", f"print({said!r}); exit(1)", failure="apt failed.", shown=True)
    assert re.findall(r"now  (\d)|(\d+)%", tv.getvalue()) == [("3", ""), ("", "12"), ("4", ""), ("", "75")]


@pytest.mark.parametrize("advice", ["", job._NO_NETWORK, job._NO_INTERNET, "long " * 999])
def test_the_screen_fits_the_smallest_console(advice):
    drawn = [re.sub(r"\033\[[\d;]+m", "", line) for line in lines(Progress(Step.SYSTEM, 1, "x" * 99, advice), 5999)]
    assert len(drawn) + 2 < 720 // 32
    assert max(map(len, drawn)) + 8 < 80
    assert not advice.startswith("The") or " ".join(drawn).endswith(advice.splitlines()[-1])


def test_the_script_and_the_units_name_the_same_files():
    folder = PROJECT / "systemd"
    assert f"ConditionPathExists=!{START}\n" in (folder / layout.SERVICE).read_text()
    unit, start = ((folder / "first_boot" / name).read_text() for name in (cargo.UNIT, cargo.START))
    assert (f"ConditionPathExists={START}\n" in unit, f"{cargo.ON_THE_BOX}/{cargo.RELEASE}/" in unit) == (True, True)
    assert (f"unit={cargo.UNIT}\n" in start, f"/{cargo.FOLDER}/" in start) == (True, True)
