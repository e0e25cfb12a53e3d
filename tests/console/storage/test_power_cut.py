"""`./run bench kills` does the same 200 times."""

from random import Random

import pytest

from console.app.games import rules
from tests.kills import kill_once
from tests.night import Night


@pytest.mark.parametrize("game", rules())
def test_a_killed_console_loses_no_move_that_it_showed(tmp_path, game):
    rng = Random(game)
    assert [kill_once(tmp_path, game, rng)[1] for _ in range(3)] == [True] * 3
    assert not list(tmp_path.glob("*ruined*"))


def test_hidden_pads_come_back_to_their_own_phones_alone(tmp_path):
    night = Night(tmp_path)
    night.room.choose_game("guess-club")
    ana, ben = night.phone("Ana"), night.phone("Ben")
    night.roll()
    ana.tap(night.tv.card[0].name)
    night.wait_for("writing")
    for phone, word in ((ana, "aardvark"), (ben, "bandicoot")):
        phone.move("write", answers=[f"{word} {number}" for number in range(6)])
    night.close()

    night = Night(tmp_path)
    back = night.returning(ana)
    back.choose("Play on")
    assert ("aardvark 5" in str(back.heard), "bandicoot" in str(back.heard)) == (True, False)
    assert "aardvark" not in str(night.shown)
