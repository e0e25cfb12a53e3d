"""The installed `tallybox` script, moved into a folder, with a program that reports how it was started."""

import os
import re
import subprocess

import pytest
from installer import layout

from tests.systemd.fake_pi import PROJECT

HELPER_SOCKET = re.search("ListenStream=(.*)", (PROJECT / "systemd" / layout.HELPER[0]).read_text())[1]
PROGRAMS = {
    "bin/id": 'echo "$WHO"',
    "bin/sync": "",
    "bin/setpriv": 'WHO=$2; shift 5; exec "$@"',
    f"{layout.CURRENT}/.venv-apt/bin/tallybox": """
        case " $* " in
            *" restore "*) echo "$WHO|$*|$(cat)" ;;
            *" backup "* | *--report*) echo "$WHO|$*" ;;
            *) echo "$WHO|${TALLYBOX_CONFIG:-}|${TALLYBOX_DATA_DIR:-}" ;;
        esac
        exit "${STATUS:-0}"
    """,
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

    def run(who, *arguments, status=0):
        environment = {**os.environ, "WHO": who, "STATUS": str(status), "PATH": f"{tmp_path}/bin:{os.environ['PATH']}"}
        done = subprocess.run(
            [tmp_path / "tallybox", *arguments], env=environment, cwd=tmp_path, capture_output=True, text=True
        )
        assert done.returncode == status or done.stderr
        return (done.stdout or done.stderr).strip().replace(str(tmp_path), "")

    return run


@pytest.mark.parametrize(
    "arguments", [(), ("history",), ("doctor", "--json"), ("--host", "read", "--port=80"), ("--verbose", "reset-pin")]
)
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
    assert f"Environment=TALLYBOX_HELPER={HELPER_SOCKET}" in unit


@pytest.mark.parametrize(
    ("arguments", "passed"),
    [
        (("backup", "my file"), "backup -"),
        (("--verbose", "backup", "--data-dir", "there", "my file"), "--verbose backup --data-dir there -"),
        (("doctor", "--report", "my file"), "doctor --report -"),
        (("doctor", "--report=my file"), "doctor --report=-"),
    ],
)
def test_root_writes_the_file_that_the_services_user_cannot(command, tmp_path, arguments, passed):
    assert command("root", *arguments) == "It is in my file."
    assert (tmp_path / "my file").read_text() == f"{layout.USER}|{passed}\n"
    assert (tmp_path / "my file").stat().st_mode & 0o777 == 0o600


def test_a_backup_that_fails_leaves_the_last_one_and_a_report_is_kept_all_the_same(command, tmp_path):
    (tmp_path / "saved").write_text("the last one")
    command("root", "backup", "saved", status=1)
    assert [path.read_text() for path in tmp_path.glob("saved*")] == ["the last one"]
    assert command("root", "restore", "saved") == f"{layout.USER}|restore -|the last one"
    assert command("root", "restore", "absent").endswith("absent is not a file that can be read.")
    command("root", "doctor", "--report", "saved", status=1)
    assert (tmp_path / "saved").read_text().endswith("--report -\n")


@pytest.mark.parametrize(
    ("asked", "left"),
    [
        ([], ["owner.json", "settings.toml"]),
        (["tallybox-reset-pin"], ["settings.toml"]),
        (["tallybox-reset-pin.txt", "tallybox-reset-settings.txt.txt"], ["settings.toml.old"]),
    ],
)
def test_a_file_on_the_card_resets_once(tmp_path, asked, left):
    script = re.sub(r"=(/\w+/\S+)", rf'="{tmp_path}\1"', (PROJECT / "systemd" / "reset-from-card").read_text())
    card, data = tmp_path / "boot/firmware", tmp_path / layout.DATA.lstrip("/")
    for folder, names in ((card, ["config.txt", *asked]), (data, ["owner.json", "settings.toml"])):
        folder.mkdir(parents=True)
        for name in names:
            (folder / name).touch()
    subprocess.run(["sh", "-c", script], check=True)
    assert (os.listdir(card), sorted(os.listdir(data))) == (["config.txt"], left)  # noqa: PTH208
