import logging
from random import Random

import pytest
from PIL import Image

import console
from console.games.guess_club.rules.commands import Write
from tests import screen
from tests.night import Night


def test_the_version_is_printed(tallybox, capsys):
    with pytest.raises(SystemExit, match="0"):
        tallybox("--version")
    assert capsys.readouterr().out == f"tallybox {console.__version__}\n"


def test_verbose_logs_each_move_and_no_secret(tallybox, caplog):
    caplog.set_level(logging.WARNING, "console")  # and back again after the test
    caplog.set_level(logging.WARNING, "hardware")
    caplog.handler.setLevel(logging.INFO)
    assert tallybox("history", "--verbose")[0] == 0

    def log_of(secrets):
        caplog.clear()
        night, rng = Night(), Random(secrets)
        night.room.choose_game("guess-club")
        ana, _ = night.phone("Ana"), night.phone("Ben")
        night.roll()
        ana.tap(night.tv.card[0].name)
        night.wait_for("writing", step=2)
        night.console.game.table.play(Write("Ana", tuple(str(rng.random()) for _ in range(6))))
        return caplog.messages

    assert log_of(1) == log_of(2)
    assert caplog.messages[-1].endswith("Write")


def test_a_named_screen_is_drawn_in_either_language(tmp_path):
    screen.main(["vote", "--language", "ja", "--out", str(tmp_path)])
    with Image.open(tmp_path / "vote-ja.png") as picture:
        assert (picture.size, picture.convert("L").getextrema()[1] > 200) == ((1920, 1080), True)
