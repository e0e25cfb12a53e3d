"""The installed `tallybox` script, moved into a folder, with a program that reports how it was started."""

import os
import re
import subprocess

import pytest
from installer import layout

from tests.systemd.fake_pi import PROJECT

PROGRAMS = {
    "bin/id": 'echo "$WHO"',
    "bin/sync": "",
    "bin/setpriv": 'WHO=$2; shift 5; exec "$@"',
    f"{layout.CURRENT}/.venv-apt/bin/tallybox": 'echo "$WHO|${TALLYBOX_CONFIG:-}|${TALLYBOX_DATA_DIR:-}"',
}


@pytest.fixture
def command(tmp_path):
    script = (PROJECT / "systemd" / "tallybox").read_text().removeprefix("#!/bin/sh")
    moved = re.sub(r"=(/\w+/\S+)", rf'="{tmp_path}\1"', script)
    for name, text in {**PROGRAMS, "tallybox": moved}.items():
        path = tmp_path / name.lstrip("/")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"#!/bin/sh\n{text}\n")
        path.chmod(0o755)
    for folder in (layout.DATA, layout.ETC):
        (tmp_path / folder.lstrip("/")).mkdir(parents=True)
    (tmp_path / layout.FRESH_SETTINGS.lstrip("/")).write_text("fresh")

    def run(who, *arguments):
        environment = {**os.environ, "WHO": who, "PATH": f"{tmp_path}/bin:{os.environ['PATH']}"}
        done = subprocess.run([tmp_path / "tallybox", *arguments], env=environment, capture_output=True, text=True)
        return (done.stdout or done.stderr).strip().replace(str(tmp_path), "")

    return run


@pytest.mark.parametrize("arguments", [(), ("history",), ("doctor", "--json"), ("--host", "read", "--port=80")])
def test_root_becomes_the_services_user(command, arguments):
    assert command("root", *arguments) == f"{layout.USER}|{layout.SETTINGS}|{layout.DATA}"


def test_a_demo_stays_out_of_the_real_games(command):
    assert command("root", "demo") == f"{layout.USER}|{layout.SETTINGS}|"


@pytest.mark.parametrize(
    "arguments", [("read", "a.jpg"), ("--config", "x", "deck"), ("cards", "a.toml"), ("referee",), ("demo",), ("-h",)]
)
def test_anybody_can_use_their_own_files(command, arguments):
    assert command("ana", *arguments) == "ana||"


def test_the_boxs_data_needs_sudo(command):
    assert command("ana", "history").endswith("Run: sudo tallybox history")


def test_deleted_settings_come_back_and_others_stay(command, tmp_path):
    settings = tmp_path / layout.SETTINGS.lstrip("/")
    command(layout.USER)
    assert settings.read_text() == "fresh"
    settings.write_text("mine")
    command(layout.USER)
    assert settings.read_text() == "mine"


def test_it_starts_even_when_the_settings_cannot_be_written(command, tmp_path):
    (tmp_path / layout.DATA.lstrip("/")).rmdir()
    assert command(layout.USER) == f"{layout.USER}|{layout.FRESH_SETTINGS}|{layout.DATA}"


def test_the_unit_and_the_installer_agree():
    unit = set((PROJECT / "systemd" / layout.SERVICE).read_text().splitlines())
    state = layout.DATA.removeprefix("/var/lib/")
    assert {f"User={layout.USER}", f"ExecStart={layout.COMMAND}", f"StateDirectory={state}"} <= unit
