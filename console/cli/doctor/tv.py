"""Checks the screen and the sound, without showing or playing anything."""

import os

from console.cli.doctor.findings import IN_USE, Case, Finding
from console.devices.presence import PRETEND_DRIVERS, tv_connected


def _mend_for_driver(variable: str, otherwise: str) -> str:
    return f"Unset {variable}." if os.environ.get(variable, "").lower() in PRETEND_DRIVERS else otherwise


def check_screen(case: Case) -> Finding:
    if case.on_pi:
        connected = tv_connected()
        if connected is False:
            return Finding(
                "failed", "No TV is connected.", "Switch it on, and use HDMI0, the socket nearest the power."
            )
        if case.running:
            return Finding("ok", "A TV is connected, and Tallybox has it.") if connected else IN_USE
    import pygame

    try:
        pygame.display.init()
        cause = driver = pygame.display.get_driver()
        if driver.lower() not in PRETEND_DRIVERS:
            width, height = pygame.display.get_desktop_sizes()[0]
            return Finding("ok", f"It is {width} x {height}, through {driver}.")
    except (pygame.error, IndexError) as error:
        cause = str(error)
    text = f"There is no display to draw on (SDL: {cause})."
    if case.on_pi:
        mend = "Switch the TV on, and run the installer again, for libegl1 and the video and render groups."
        return Finding("failed", text, _mend_for_driver("SDL_VIDEODRIVER", mend))
    mend = _mend_for_driver("SDL_VIDEODRIVER", "Start Tallybox from a desktop.")
    return Finding("warning", f"{text} Phones and `tallybox demo` still work.", mend)


def check_sound(case: Case) -> Finding:
    if case.on_pi and case.running:
        return IN_USE
    import pygame

    cause = os.environ.get("SDL_AUDIODRIVER", "")
    try:
        if cause.lower() not in PRETEND_DRIVERS:
            pygame.mixer.init()
            pygame.mixer.quit()
            if case.settings and (case.settings.tv.mute or not case.settings.tv.volume):
                return Finding("warning", "It works, but is turned off.", "Turn it up under Settings in the menu.")
            return Finding("ok", "A sound device opens.")
    except (pygame.error, NotImplementedError) as error:
        cause = str(error)
    mend = "Switch the TV on, and use HDMI0." if case.on_pi else "Plug in a speaker, or choose one for the system."
    text = f"There is no sound device (SDL: {cause}). Everything heard is also shown."
    return Finding("failed" if case.on_pi else "warning", text, _mend_for_driver("SDL_AUDIODRIVER", mend))
