"""`./run card`, on what Raspberry Pi Imager writes."""

import io
import re
import subprocess
import sys

import lock
import pytest
import yaml
from card import gathering, user_data
from first_boot import cargo
from first_boot.cargo import Manifest
from installer import boot_files, first_pin, layout
from installer.machine import InstallError

from tests.systemd.fake_laptop import IMAGER

USUAL = (IMAGER / "user-data").read_text()
EVERY_OPTION = f"""{USUAL}enable_ssh: true
rpi:
  enable_usb_gadget: true
  interfaces:
    spi: true
    serial:
      console: false
      hardware: true
runcmd:
  - [ sh, -c, "printf '%s\\n' 'a token' > /home/ana/key && chmod 600 /home/ana/key" ]
  - [ sleep, "2" ]
"""
KEYS_ONLY = """#cloud-config
user:
  name: ana
  lock_passwd: true
  ssh_authorized_keys:
    - ssh-ed25519 AAAAnotakey あな@laptop
  sudo: null
ssh_pwauth: false
"""
COUNTRY_ONLY = """#cloud-config
runcmd:
  - [ rfkill, unblock, wifi ]
  - [ sh, -c, "for f in /var/lib/systemd/rfkill/*:wlan; do echo 0 > \\"$f\\"; done" ]
"""
SEEDS = {
    "usual": USUAL,
    "every option": EVERY_OPTION,
    "keys only": KEYS_ONLY,
    "country only": COUNTRY_ONLY,
    "no options": "#cloud-config\nmanage_resolv_conf: false\n",
    "the image's own": "#cloud-config\n\n# Nothing but advice.\n#hostname: raspberrypi\n",
    "from Notepad": "\ufeff" + USUAL.replace("\n", "\r\n"),
    "the owner's bootcmd": USUAL + "bootcmd:\n- echo hello",
    "empty": "",
    "none": None,
}


def manifest(laptop):
    return Manifest.read(laptop.drive / cargo.FOLDER)


@pytest.mark.parametrize("seed", SEEDS.values(), ids=SEEDS)
def test_all_that_imager_set_is_kept_and_a_second_run_gives_the_same_card(pi, laptop, seed):
    pi.path(layout.IMAGERS_USER_DATA).unlink()
    if seed is not None:
        pi.put(layout.IMAGERS_USER_DATA, seed)
    before, cmdline, theirs = pi.files(), pi.text(layout.BOOT_CMDLINE), yaml.safe_load(seed or "") or {}
    assert laptop.card("--pin", "271828") == 0
    after, text = pi.files(), pi.text(layout.IMAGERS_USER_DATA)
    assert text.startswith("#cloud-config\n")
    assert yaml.safe_load(text) == {**theirs, "bootcmd": [*theirs.get("bootcmd", []), user_data.COMMAND]}
    assert pi.text(layout.BOOT_CMDLINE) == f"{cmdline} {boot_files.NO_WPA3}"
    assert {name for name in before if before[name] != after[name]} <= {layout.IMAGERS_USER_DATA, layout.BOOT_CMDLINE}
    assert not [name for name, content in after.items() if b"271828" in content]
    assert (laptop.card("--pin", "271828"), pi.files()) == (0, after)


def test_what_held_a_secret_is_written_over_and_not_left_to_be_undeleted(pi, laptop):
    def second_name(path):
        (link := pi.path(f"/{path.name}")).hardlink_to(path)
        return link

    seed = second_name(laptop.drive / "user-data")
    laptop.card("--pin", "1234")
    earlier = second_name(laptop.drive / cargo.FOLDER / cargo.MANIFEST)
    laptop.card("--pin", "4321")
    assert seed.samefile(laptop.drive / "user-data") and earlier.read_bytes() == b""


def test_the_pin_is_asked_for_or_made_up_and_then_stays_until_another_is_chosen(laptop, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.StringIO("\n\n4321\n"))
    laptop.card()
    (made_up,) = re.findall(r"page is (\d+)\.", laptop.output)
    for pin in (made_up, "4321"):
        assert (laptop.card(), first_pin.fits(pin, manifest(laptop).pin)) == (0, True)
    assert not first_pin.fits(made_up, manifest(laptop).pin)


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"config.txt": None}, "not a Raspberry Pi's boot drive"),
        ({"user-data": None, "meta-data": None, "network-config": None}, "no cloud-init"),
        ({"kernel7.img": ""}, "32-bit"),
        ({"config.txt": boot_files.config_with_ours("")}, "has Tallybox already"),
        ({"user-data": "#cloud-config\npasswd: [hush"}, "not valid YAML"),
        ({"user-data": "#!/bin/sh\necho hush"}, "not a #cloud-config"),
        ({"user-data": "## template: jinja\n#cloud-config\nhostname: a"}, "not a #cloud-config"),
        ({"user-data": "#cloud-config\nbootcmd: echo hush"}, "not a list"),
        ({}, "too little room"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(pi, laptop, files, cause):
    for name, text in files.items():
        (laptop.drive / name).unlink() if text is None else (laptop.drive / name).write_text(text)
    before, pi.free_bytes = pi.files(), 1e9 if files else 2e7
    assert (laptop.card("--pin", "1234"), pi.files()) == (1, before)
    assert (cause in laptop.output, "hush" in laptop.output) == (True, False)


def test_a_folder_that_is_not_there_is_refused(laptop):
    assert (laptop.card(folder=laptop.drive / "typo"), "There is no folder" in laptop.output) == (1, True)


@pytest.mark.parametrize(
    ("url", "kept"), [("https://example.invalid/box.git", True), ("git@example.invalid:box", False), ("/srv/a", False)]
)
def test_only_a_remote_that_the_box_can_reach_goes_on_the_card(pi, laptop, url, kept):
    for command in (("init", "--initial-branch=stable"), ("remote", "add", "origin", url)):
        subprocess.run(["git", "-C", pi.clone, *command], check=True, capture_output=True)
    laptop.card("--pin", "1234")
    found = manifest(laptop).remote
    assert (found and (found.url, found.branch)) == ((url, "stable") if kept else None)
    assert ("not be able to update" in laptop.output) != kept


def test_the_wheels_are_the_locks_for_a_pi_and_a_failed_download_is_a_refusal(tmp_path, monkeypatch):
    commands = []
    monkeypatch.setattr(
        subprocess, "run", lambda line, **_: commands.extend(line) or subprocess.CompletedProcess("", 1)
    )
    monkeypatch.setattr(lock, "LOCK", tmp_path / "lock")
    lock.LOCK.write_text(lock._text({"3.11": {"a==1": ["h"], "b==1": ["h"]}, "3.13": {"a==1": ["h"], "b==2": ["h"]}}))
    with pytest.raises(InstallError, match="needs the internet"):
        gathering.add_wheels(tmp_path, "aarch64")
    assert {"--require-hashes", "--python-version=3.13", "--platform=manylinux_2_28_aarch64"} <= set(commands)
    wanted = (tmp_path / cargo.WHEELS / "requirements.txt").read_text().splitlines()[1:]
    assert [line.split() for line in wanted] == [["a==1", "h"], ["b==2", "h"]]
