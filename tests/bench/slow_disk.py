"""Twelve presses a second through the real loop, with each write to the journal taking 2 s, and on a fast disk."""

import os
import tempfile
import threading
import time
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

import numpy as np

WRITE_SECONDS = 2.0


def _play(write_seconds, rounds):
    from console.app.console import Console
    from console.app.games import settings_format, specs
    from console.app.loop import run_loop
    from console.app.outputs import Outputs
    from console.devices.devices import Devices
    from console.settings.preferences import Preferences
    from console.storage.database import Database
    from console.storage.journal import Journal
    from console.tv.display import Display
    from tests.hurried import HurriedTable

    class TimedOutputs(Outputs):
        def present(self):
            table.step(show := super().present())
            frames.append(time.perf_counter())
            if table.done:
                stop.set()
            return show

    def slowly(database, statements, write=Database.write):
        time.sleep(write_seconds)
        write(database, statements)

    frames, stop = [], threading.Event()
    with (
        tempfile.TemporaryDirectory() as folder,
        patch.object(Database, "write", slowly),
        closing(Journal(Path(folder))) as journal,
    ):
        console = Console(
            specs(), Preferences(settings_format()), journal, Devices(), time.monotonic, seeds=lambda: 1, threaded=True
        )
        table = HurriedTable(console, time.monotonic, rounds)
        run_loop(console, TimedOutputs(console, Display(), None, None), None, stop)
        outcome = table.outcome()
        console.close()
    gaps = np.diff(frames) * 1000
    print(
        f"writes of {write_seconds:g} s: {table.presses} presses, {len(frames)} frames; "
        f"99% within {np.percentile(gaps, 99):.0f} ms of the last, and the longest gap {gaps.max():.0f} ms (target 100)"
    )
    return outcome


def run(share):
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    import pygame

    pygame.display.init()
    pygame.display.set_mode((1920, 1080))
    rounds = max(round(2 * share), 1)
    fast, slow = _play(0, rounds), _play(WRITE_SECONDS, rounds)
    verdict = "the same on both" if fast == slow else f"DIFFERENT: {fast} and {slow}"
    print(f"votes and sticks of {len(slow)} reveals: {verdict}")
