"""SIGKILL at random moments of both games, each followed by a restart on the same journal."""

import tempfile
from collections import Counter
from pathlib import Path
from random import Random

from console.app.games import rules
from tests.kills import kill_once

KILLS = 200


def run(share):
    rng, kills, lost = Random(1), Counter(), 0
    for name in rules():
        with tempfile.TemporaryDirectory() as folder:
            for _ in range(max(round(KILLS * share / len(rules())), 1)):
                game, kept = kill_once(Path(folder), name, rng)
                kills[game] += 1
                lost += not kept
            assert not list(Path(folder).glob("*ruined*"))
    where = ", ".join(f"{count} in {game}" for game, count in kills.items())
    print(f"{kills.total()} kills ({where}): {lost} lost a move that had shown (target 0)")
