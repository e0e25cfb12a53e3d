"""Fingers on the buttons and eyes on the lamps: the far side of gpio-sim's lines, wired as docs/building.md says."""

import os
import time
from functools import cache
from pathlib import Path

BUTTONS = {"roll": 4, "back": 2} | {
    f"{seat} {size}": pin
    for seat, pair in enumerate([(17, 27), (22, 23), (24, 25), (5, 6), (16, 26), (20, 21)], 1)
    for size, pin in zip(("large", "small"), pair, strict=True)
}
LAMPS = {"ready": 12, "countdown": 13, "objection": 19, "tray light": 18}
HELD_SECONDS = 0.08
_HEADER = Path("/sys/kernel/config/gpio-sim/header")


@cache
def _line(pin):
    device, chip = ((_HEADER / name).read_text().strip() for name in ("dev_name", "bank/chip_name"))
    return Path("/sys/devices/platform", device, chip, f"sim_gpio{pin}")


def _set(button, *, down):
    (_line(BUTTONS[button]) / "pull").write_text("pull-down" if down else "pull-up")


def _is_high(pin):
    return (_line(pin) / "value").read_text().strip() == "1"


def are_pulled_up():
    """Nothing but the console's own request makes a button's line high."""
    return all(_is_high(pin) for pin in BUTTONS.values())


def lamps():
    return sorted(lamp for lamp, pin in LAMPS.items() if _is_high(pin))


def press(*buttons, after=0):
    time.sleep(after)
    for button in buttons:
        for down in (True, False):
            _set(button, down=down)
            time.sleep(HELD_SECONDS)


def race(first, second, apart_ms, after=0):
    """Returns how many milliseconds the presses were really apart, at most."""
    time.sleep(after)
    os.sched_setscheduler(0, os.SCHED_FIFO, os.sched_param(1))
    try:
        _set(first, down=False), _set(second, down=False)  # the first write to a line is the slow one
        started = time.monotonic()
        _set(first, down=True)
        due = time.monotonic() + apart_ms / 1000
        while time.monotonic() < due:
            pass
        _set(second, down=True)
        apart = time.monotonic() - started
    finally:
        os.sched_setscheduler(0, os.SCHED_OTHER, os.sched_param(0))
    time.sleep(HELD_SECONDS)
    for button in (second, first):
        _set(button, down=False)
    return apart * 1000
