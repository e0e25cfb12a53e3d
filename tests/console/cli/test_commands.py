import json
import signal
import subprocess
import sys
import urllib.request

import numpy as np
import pytest
from PIL import Image

from tests.night import Night
from vision.pictures import to_jpeg
from vision.synth.render import render
from vision.synth.rolls import Spoil, game_roll, spoil

RECORD = {"game": "guessocracy", "players": ["Zoë", "B", "C"], "rounds": [{"large": [1, 1, 2], "small": [3, 3, 3]}]}
RESULT = {"scores": {"Zoë": 5, "B": 5, "C": 4}, "finished": False, "winners": []}


def python(code, *arguments, **options):
    return subprocess.run(
        [sys.executable, "-c", code, *map(str, arguments)], capture_output=True, check=True, **options
    )


@pytest.fixture(scope="module")
def photos(tmp_path_factory):
    folder, rng = tmp_path_factory.mktemp("photos"), np.random.default_rng(153)
    scene = game_roll(rng, (800, 600), 0.1)
    (folder / "good.jpg").write_bytes(to_jpeg(render(scene).pixels))
    (folder / "short.jpg").write_bytes(to_jpeg(render(spoil(rng, scene, Spoil.MISSING)).pixels))
    (folder / "notes.txt").write_text("not a picture")
    return folder, sorted(die.faces[4] for die in scene.dice)


def test_referee_reads_standard_input_and_loads_neither_opencv_nor_pygame():
    code = """
import sys, console.cli
console.cli.main(["referee"])
print(sorted({"cv2", "pygame", "numpy"} & {*sys.modules}))
"""
    result, loaded = python(code, input=json.dumps(RECORD).encode()).stdout.splitlines()
    assert (json.loads(result), loaded) == (RESULT, b"[]")


def test_importing_the_packages_opens_no_device():
    code = """
import importlib, pkgutil, sys, threading
for name in ("console", "vision", "hardware"):
    for module in pkgutil.walk_packages(importlib.import_module(name).__path__, name + "."):
        if ".training" not in module.name and not module.name.startswith("hardware.case."):  # these need extras
            importlib.import_module(module.name)
import gpiozero, pygame
print([pygame.display.get_init(), pygame.mixer.get_init(), gpiozero.Device.pin_factory, threading.active_count()])
print({"picamera2", "lgpio", "torch"} & {*sys.modules})
"""
    assert python(code, text=True).stdout.splitlines() == ["[False, None, None, 1]", "set()"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_referee_scores_the_next_record_after_a_bad_one(tmp_path, tallybox, encoding):
    bad = [
        "{",
        "[1]",
        '{"game": "chess"}',
        '{"game": []}',
        '{"game": 1, "game": 2}',
        "[" * 99_999,
        " " * 2_000_000 + "x",
        '"\\ud800"',
    ]
    (tmp_path / "r").write_bytes("\r\n".join([*bad, "", json.dumps(RECORD, ensure_ascii=False)]).encode(encoding))
    status, lines, errors = tallybox("referee", tmp_path / "r")
    assert (status, [list(json.loads(line)) for line in lines[:-1]]) == (1, [["error"]] * len(bad))
    assert json.loads(lines[-1]) == RESULT
    assert "line 3:" in errors


def test_read_gives_a_line_for_each_picture_in_order(photos, tallybox, tmp_path):
    folder, faces = photos
    files = [folder / name for name in ("notes.txt", "good.jpg", "absent.jpg", "short.jpg")]
    status, lines, _ = tallybox("read", "--json", "--mark", tmp_path / "marked", *files)
    text, good, absent, short = map(json.loads, lines)
    assert (status, text["error"], list(absent)) == (1, "the file is not a picture", ["file", "error"])
    assert (good["sure"], good["problems"], sorted(die["face"] for die in good["dice"])) == (True, [], faces)
    assert faces.count(good["most"]) == max(map(faces.count, faces))
    assert set(good["dice"][0]) == {"face", "x", "y", "side", "size", "colour", "pink", "confidence"}
    assert short["problems"] == [{"code": "missing", "text": "Only 13 dice are in view"}]
    assert sorted(path.name for path in (tmp_path / "marked").iterdir()) == ["good.jpg", "short.jpg"]
    assert tallybox("read", "--any-dice", folder / "short.jpg")[1][0].endswith(", sure")


def test_marking_never_writes_over_a_picture_being_read(photos, tallybox, tmp_path):
    (tmp_path / "a.jpg").write_bytes(original := (photos[0] / "good.jpg").read_bytes())
    tallybox("read", "--mark", tmp_path, tmp_path / "a.jpg")
    assert ((tmp_path / "a.jpg").read_bytes(), (tmp_path / "a-2.jpg").exists()) == (original, True)


@pytest.mark.parametrize("game", ["guessocracy", "guess-club"])
def test_a_demo_is_stored_repeatable_and_scored_alike_by_the_referee(tallybox, tmp_path, game):
    demo = ("demo", "--fast", "--seed", 5, "--game", game)
    status, result, _ = tallybox(
        "--data-dir", tmp_path / "data", *demo, "--shots", tmp_path / "shots", "--size", "320x180"
    )
    assert (status, json.loads(result[0])["finished"], tallybox(*demo)[1]) == (0, True, result)
    (tmp_path / "records").write_text(tallybox("history", "--data-dir", tmp_path / "data")[1][0])
    assert tallybox("referee", tmp_path / "records")[1] == result
    shots = sorted((tmp_path / "shots").iterdir())
    assert (shots[0].name, shots[-1].name[4:], Image.open(shots[9]).size) == ("0001-lobby.png", "-over.png", (320, 180))
    assert not (tmp_path / "home").exists()


def test_a_demo_on_photos_passes_over_spoiled_ones(photos, tallybox, tmp_path):
    folder, faces = photos
    assert tallybox("demo", "--fast", "--seed", 1, "--photos", folder, "--data-dir", tmp_path)[0] == 0
    rounds = json.loads(tallybox("history", "--data-dir", tmp_path)[1][0])["rounds"]
    assert [each["dice"] for each in rounds] == [faces] * 4


@pytest.mark.parametrize("files", [[], ["notes.txt"], ["short.jpg", "notes.txt"]])
def test_a_folder_with_no_usable_roll_is_an_error(photos, tallybox, tmp_path, files):
    for name in files:
        (tmp_path / name).write_bytes((photos[0] / name).read_bytes())
    status, lines, error = tallybox("demo", "--fast", "--photos", tmp_path)
    assert (status, lines, "no usable roll" in error) == (1, [], True)


def test_demo_resumes_a_game_that_people_began(tallybox, tmp_path, monkeypatch):
    night = Night(tmp_path)
    night.seat("Ana", "Ben", "Cy", "Di")
    night.play_until_large_reveal()
    night.close()
    monkeypatch.setenv("TALLYBOX_DATA_DIR", str(tmp_path))
    assert list(json.loads(tallybox("demo", "--fast", "--resume")[1][0])["scores"]) == ["Ana", "Ben", "Cy", "Di"]
    assert json.loads(tallybox("history")[1][0])["rounds"][0]["large"] == [4, 4, 1, 3]
    assert tallybox("demo", "--fast", "--resume")[::2] == (1, f"tallybox: {tmp_path} holds no unfinished game.\n")
    assert [seat.kind for seat in Night(tmp_path).room.seats.values()] == ["buttons"] * 4


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        (["demo", "--players", 7], 2, "from 3 to 6"),
        (["demo", "--resume"], 2, "--data-dir"),
        (["demo", "--config", "absent.toml"], 1, "absent.toml cannot be read"),
        (["referee", "absent"], 1, "absent cannot be read"),
    ],
)
def test_mistakes_are_named(tallybox, arguments, status, cause):
    result = tallybox(*arguments)
    assert (result[0], cause in result[2]) == (status, True)


def test_with_no_display_the_console_says_so_and_serves_phones_until_it_is_stopped(tmp_path):
    command = [sys.executable, "-m", "console", "--host", "127.0.0.1", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, cwd=tmp_path) as running:
        try:
            url = running.stdout.readline().split()[3]
            assert urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url, timeout=20).status == 200
        finally:
            running.send_signal(signal.SIGTERM)
        errors = running.communicate(timeout=60)[1]
    assert (running.returncode, "no display" in errors, "demo" in errors, "Traceback" in errors) == (
        0,
        True,
        True,
        False,
    )
