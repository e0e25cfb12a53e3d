"""The window, or the whole screen. It is drawn again only when the Show changes."""

import os
from typing import Self

import pygame

from console.show import Show
from console.tv import frame, theme
from console.tv.canvas import Canvas
from console.words import say

_UNSEEN_DRIVERS = ("dummy", "offscreen", "evdev")  # with these SDL pretends that all is well
_WAIT_STEPS = 150  # each costs a refresh of the screen
_WINDOW = (1280, 720)


class Display:
    def __init__(self) -> None:
        self._drawn: tuple[Show, tuple[int, int]] | None = None
        self._waited: float | None = None

    @classmethod
    def open(cls, size: tuple[int, int] | None, *, full_screen: bool) -> Self | None:
        """None when there is no display that anybody could see."""
        os.environ.setdefault("SDL_NO_SIGNAL_HANDLERS", "1")
        try:
            pygame.display.init()
            if pygame.display.get_driver() not in _UNSEEN_DRIVERS:
                pygame.display.set_caption(say("common.product"))
                if full_screen:
                    # A 4K TV is asked for 1080p, which a Pi can draw.
                    width, height = pygame.display.get_desktop_sizes()[0]
                    pygame.display.set_mode((1920, 1080) if width > 2560 else (width, height), pygame.FULLSCREEN)
                    pygame.mouse.set_visible(False)
                else:
                    pygame.display.set_mode(size or _WINDOW, pygame.RESIZABLE)
                return cls()
        except pygame.error:
            pass
        pygame.display.quit()
        return None

    def draw(self, show: Show, waited: float | None) -> None:
        surface = pygame.display.get_surface()
        assert surface is not None
        canvas, exposed = Canvas(surface), pygame.event.get([pygame.VIDEOEXPOSE, pygame.VIDEORESIZE])
        in_menu = show.prompt and show.prompt.style == "menu"
        waited = None if waited is None or in_menu else round(waited * _WAIT_STEPS) / _WAIT_STEPS
        if exposed or self._drawn != (show, surface.get_size()):
            frame.draw(canvas, show)
            frame.draw_wait(canvas, waited)
            pygame.display.flip()
        elif waited != self._waited:
            frame.draw_wait(canvas, waited)
            pygame.display.update(canvas.rect(theme.WAIT_BAR))
        self._drawn, self._waited = (show, surface.get_size()), waited

    def close(self) -> None:
        pygame.quit()
