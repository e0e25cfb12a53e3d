"""A mouse or a touch screen, whose touches SDL reports as clicks."""

import math
from dataclasses import replace

import pygame

from console.table.inputs import BoxInput, Step
from console.tv import theme
from console.tv.rect import Point
from console.tv.scene import Scene

_SHOWN_SECONDS = 4.0  # on a full screen, for which the arrow stays after the mouse has stopped


def _in_the_scene(position: Point, size: tuple[int, int]) -> Point:
    """The scene is scaled to fit the window, and centred in it."""
    scale, (x, y) = min(size[0] / theme.SCREEN.width, size[1] / theme.SCREEN.height), theme.SCREEN.centre
    return x + (position[0] - size[0] / 2) / scale, y + (position[1] - size[1] / 2) / scale


class Pointer:
    def __init__(self) -> None:
        self._hide_at = math.inf

    def translate(self, event: pygame.event.Event, scene: Scene, at: float) -> BoxInput | None:
        surface = pygame.display.get_surface()
        if event.type == pygame.MOUSEWHEEL and event.y:
            return Step(-1 if event.y > 0 else 1)
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT and surface:
            meant = scene.target_at(_in_the_scene(event.pos, surface.get_size()))
            return replace(meant, at=at) if meant else Step(0)  # which still ends the idle show
        moved = event.type == pygame.MOUSEMOTION and any(event.rel) and not getattr(event, "touch", False)
        if moved and surface and surface.get_flags() & pygame.FULLSCREEN:
            pygame.mouse.set_visible(True)
            self._hide_at = at + _SHOWN_SECONDS
        return None

    def tend(self, now: float) -> None:
        if now >= self._hide_at:
            pygame.mouse.set_visible(False)
            self._hide_at = math.inf
