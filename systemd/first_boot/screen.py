"""Draws the first boot's progress on the TV, as text. The console's font has no Japanese, so it is in English."""

import textwrap
import threading
import time
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import TextIO

_WIDTH, _MARGIN, _BAR = 66, " " * 8, 40  # characters; some TVs crop the edges
_MOST_ADVICE = 7  # lines, of the 22 at 720p
_PLAIN, _DIM, _GREEN, _YELLOW = "\033[0m", "\033[2m", "\033[1;32m", "\033[1;33m"


class Step(StrEnum):
    CHECK = "Checking the SD card"
    NETWORK = "Finding the internet"
    DOWNLOAD = "Downloading what the system lacks"
    SYSTEM = "Installing that"
    TALLYBOX = "Installing Tallybox"
    RESTART = "Tidying up, and restarting"


@dataclass(frozen=True)
class Progress:
    step: Step = Step.CHECK
    share: float | None = None  # of the step
    detail: str = ""
    advice: str = ""  # what is wrong, and how to mend it


def lines(progress: Progress, seconds: float) -> list[str]:
    drawn = [f"{_YELLOW}Tallybox is setting itself up{_PLAIN}  ({seconds // 60:.0f}:{int(seconds % 60):02})", ""]
    now = list(Step).index(progress.step)
    for place, step in enumerate(Step):
        colour, mark = (_GREEN, "done") if place < now else (_YELLOW, "now") if place == now else (_DIM, "")
        drawn.append(f"{colour}{mark:>4}  {place + 1}. {step}{_PLAIN}")
    bar = "" if progress.share is None else f"[{'#' * int(progress.share * _BAR):.<{_BAR}}] {progress.share:.0%}"
    drawn += ["", bar, progress.detail[:_WIDTH], ""]
    if not progress.advice:
        return [*drawn, "This happens only once. If the plug is pulled, it carries on", "at the next start."]
    wrapped = [line for part in progress.advice.splitlines() for line in textwrap.wrap(part, _WIDTH) or [""]]
    return [*drawn, *(f"{_YELLOW}{line}{_PLAIN}" for line in wrapped[:_MOST_ADVICE])]


class Screen:
    def __init__(self, tv: TextIO) -> None:
        self._tv, self._began, self._drawing = tv, time.monotonic(), threading.Lock()
        self.progress = Progress()

    def show(self, step: Step, share: float | None = None, detail: str = "") -> None:
        self.progress = Progress(step, share, detail)
        self._draw()

    def advise(self, advice: str) -> None:
        self.progress = replace(self.progress, advice=advice)
        self._draw()

    def keep_ticking(self) -> None:
        """Redraws every second for ever, so that a long step does not look like a hang."""
        while True:
            self._draw()
            time.sleep(1)

    def _draw(self) -> None:
        with self._drawing:
            drawn = ["", "", *lines(self.progress, time.monotonic() - self._began)]
            # It hides the cursor and overwrites from the top, since clearing would flicker.
            self._tv.write("\033[?25l\033[H" + "".join(f"{_MARGIN}{line}\033[K\n" for line in drawn) + "\033[J")
            self._tv.flush()
