import json
from contextlib import closing
from dataclasses import replace

import cv2
import numpy as np
import pytest

from tests.camera_app import CameraApp
from tests.trays import faces
from vision.synth import clips
from vision.synth.render import render
from vision.synth.rolls import game_roll, throw

SIZE = (800, 600)


@pytest.fixture(scope="module")
def scene():
    return game_roll(np.random.default_rng(113), SIZE, 0.1)


def film(path, *spells):
    """Each spell is a scene and its seconds, filmed from a hand."""
    rng, video = np.random.default_rng(0), cv2.VideoWriter(str(path), cv2.VideoWriter_fourcc(*"MJPG"), 8, SIZE)
    for scene, seconds in spells:
        pixels = render(scene).pixels
        for _ in range(round(seconds * 8)):
            video.write(clips.shaken(rng, pixels, 0.4))
    video.release()
    return path


def rolls(lines):
    return [(each["at"], sorted(die["face"] for die in each["dice"]), each["sure"]) for each in map(json.loads, lines)]


def test_each_roll_gets_one_line_and_a_spoiled_one_names_its_fault(tallybox, tmp_path, scene):
    second, third = (throw(np.random.default_rng(seed), scene, 0) for seed in (1, 2))
    short, bare = replace(third, dice=third.dice[:13]), clips.bare(scene)
    video = film(tmp_path / "a.avi", (scene, 1), (bare, 0.5), (scene, 0.5), (short, 2.5), (second, 0.5))
    status, lines, _ = tallybox("watch", "--json", video)
    assert status == 0
    assert [each[:2] for each in rolls(lines)] == [
        (0.12, faces(scene)),
        (pytest.approx(3.75, abs=0.25), faces(short)),  # it lands at 2 s, and another die is awaited for 1.5 s
        (4.62, faces(second)),
    ]
    assert (rolls(lines)[0][2], json.loads(lines[1])["problems"][0]["code"]) == (True, "missing")


def test_a_few_ordinary_dice_and_a_video_that_is_cut_off(tallybox, tmp_path, scene):
    few = replace(scene, dice=scene.dice[1:4])
    video = film(tmp_path / "a.avi", (few, 3))
    video.write_bytes(video.read_bytes()[: video.stat().st_size // 2])
    status, lines, errors = tallybox("watch", "--json", "--dice", 3, video)
    assert (status, rolls(lines), "cut off" in errors) == (1, [(0.12, faces(few), True)], True)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.mp4", b"", "is empty"),
        ("a.mp4", b"\0\0\0\x18ftypmp42" + bytes(999), "cut off"),
        ("a.mp4", b"dice\n" * 999, "not a video"),
        ("a.txt", b"dice\n" * 9999, "not a video"),
        ("a.png", cv2.imencode(".png", np.zeros((99, 99, 3), np.uint8))[1].tobytes(), "still picture"),
        ("absent.mp4", None, "No such file"),
        ("", None, "folder"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_video_is_named_in_one_line(tallybox, tmp_path, name, content, cause):
    if content is not None:
        (tmp_path / name).write_bytes(content)
    status, lines, errors = tallybox("watch", tmp_path / name)
    assert (status, lines, cause in errors, errors.count("\n")) == (1, [], True, 1)


def test_a_stream_is_watched_until_it_ends_and_its_password_is_never_printed(tallybox, scene):
    rng, pixels, sent = np.random.default_rng(0), render(scene).pixels, []

    def picture():
        sent.append(1)
        app.on = len(sent) < 50
        return clips.shaken(rng, pixels, 0.4)

    with closing(CameraApp(picture, login="ana:hunter2", rate=15)) as app:
        status, lines, errors = tallybox("watch", f"http://ana:hunter2@{app.host}/video")
    assert (status, len(lines), " ".join(map(str, faces(scene))) in lines[0]) == (1, 1, True)
    assert (app.host in errors, "hunter" in errors) == (True, False)
