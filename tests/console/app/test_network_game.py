"""A whole game through the real console, from a phone's camera app that somebody holds in their hand."""

from contextlib import closing

import numpy as np
import pytest

from console.games.guessocracy.rules import tally
from tests.camera_app import CameraApp
from tests.night import Night
from tests.trays import faces
from vision.synth import clips
from vision.synth.render import render
from vision.synth.rolls import game_roll, throw


class HandHeld:
    def __init__(self):
        self.rng, self._hand = np.random.default_rng(5), np.random.default_rng(6)
        self.scene = game_roll(np.random.default_rng(113), (800, 600), 0.1)
        self.bare = render(clips.bare(self.scene)).pixels
        self.cloth = render(clips.cloth_falling(self.scene, 1)).pixels
        self.view, self.churning = self.bare, False

    def __call__(self):
        pixels = clips.shaken(self._hand, self.view, 0.6)
        if self.churning:
            pixels[200:400, 300:500] = self._hand.integers(0, 255, (10, 10, 3)).repeat(20, 0).repeat(20, 1)
        return pixels

    def throw(self):
        self.scene = throw(self.rng, self.scene, 0)
        self.view = render(self.scene).pixels
        return tally.counted(faces(self.scene))


@pytest.fixture
def party(tmp_path):
    hand = HandHeld()
    night = Night(tmp_path, toml="[guessocracy]\nshow_dice = true")
    with closing(CameraApp(hand, login="zoe:hunter2", rate=20)) as app, closing(night):
        phone = night.phone("Ana")
        night.seat("Ben", "Cy", "Di")
        night.console.flow.set_up()
        night.tick()
        phone.choose("network camera")
        prompt = phone.page["prompt"]
        address = f"zoe:hunter2@{app.host}"
        phone.act("choose", turn=prompt["turn"], option=prompt["options"][0]["option"], text=address)
        night.wait(0.3)
        assert (night.step, night.show.stage.board.picture.pixels.shape) == ("setup_aim", (600, 800, 3))
        night.back()
        night.back()
        night.roll()
        yield night, hand, phone, app
        assert "hunter" not in f"{night.shown}{phone.heard}"


def test_every_roll_of_a_game_is_counted_from_a_shaking_network_camera(party):
    night, hand, phone, _ = party
    winnings = 3
    for _ in range(4):
        hand.view = hand.bare
        night.roll()
        night.wait(0.5, 0.25)
        assert (night.step, night.show.stage.board.survey.tray) == ("waiting", None)
        counts = hand.throw()
        night.wait_for("countdown")
        assert night.show.stage.board.survey.tray.pixels.shape == (600, 800, 3)
        night.wait_for("cover", step=0.5)
        assert night.show.stage.board.survey.tray is None
        hand.view = hand.cloth
        night.wait_for("vote")
        right = tally.correct("large", counts)
        phone.move("vote", large=right, small=1)
        night.vote(dict.fromkeys(("Ben", "Cy", "Di"), (right % 6 + 1, 1)))
        phone.move("stick")
        night.wait_for("count", "check")
        while night.step == "check":
            night.roll()
        assert night.tv.count.counts == counts
        winnings += 2 + counts[right - 1]
        night.wait_for("survey", "over", step=1)
    assert (night.tv.scores["Ana"], night.show.stage.title) == (winnings, "Ana wins!")


def test_a_picture_that_never_settles_is_explained_and_the_game_goes_on(party):
    night, hand, _, app = party
    hand.churning = True
    night.roll()
    night.wait_for("restless", step=1)
    assert night.show.stage.title == "The picture does not keep still"
    app.close()
    night.wait(0.2)
    assert "does not answer" in night.show.notices[0]
    night.pick("without the camera")
    night.wait_for("vote", step=2)
