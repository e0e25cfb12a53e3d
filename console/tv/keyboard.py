"""The keyboard, standing in for the box's buttons."""

from collections.abc import Callable

import pygame

from console.clock import Clock
from console.table.inputs import Back, Digit, Erase, Input, Roll, SeatButton, Step, Typed

SEAT_KEYS = tuple(zip("qwerty", "asdfgh", strict=True))  # each seat's large and small button
_STEPS = {pygame.K_RIGHT: 1, pygame.K_DOWN: 1, pygame.K_TAB: 1, pygame.K_LEFT: -1, pygame.K_UP: -1}
_NUDGE = Step(0)  # moves nothing, but ends the idle show
_ROLL = (pygame.K_SPACE, pygame.K_RETURN, pygame.K_KP_ENTER)


def translate(key: int, letter: str, at: float) -> Input | None:
    if key in _ROLL:
        return Roll(at)
    if key in _STEPS:
        return Step(_STEPS[key])
    if letter.isdecimal():  # by what is typed, so that a number pad and any layout will do
        return Digit(int(letter))
    for seat, (large, small) in enumerate(SEAT_KEYS, 1):
        if key in (ord(large), ord(small)):
            return SeatButton(seat, "large" if key == ord(large) else "small", at)
    return Back() if key == pygame.K_ESCAPE else Erase() if key == pygame.K_BACKSPACE else None


class Keyboard:
    def __init__(self, post: Callable[[Input], None], clock: Clock) -> None:
        self._post, self._clock = post, clock

    def pump(self, *, typing: bool = False) -> bool:
        """False once the window is closed. While `typing`, letters and digits are text."""
        if not pygame.display.get_init():  # keys come through the display
            return True
        for event in pygame.event.get(exclude=[pygame.VIDEOEXPOSE, pygame.VIDEORESIZE]):
            if event.type == pygame.QUIT:
                return False
            if event.type == pygame.MOUSEBUTTONDOWN:
                self._post(_NUDGE)
            if event.type != pygame.KEYDOWN:
                continue
            if event.key == pygame.K_q and event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META):
                return False
            if typing and event.unicode.strip() and event.unicode.isprintable():
                self._post(Typed(event.unicode))
                continue
            self._post(translate(event.key, event.unicode, self._clock()) or _NUDGE)
        return True
