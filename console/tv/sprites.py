"""Turns art into pixels when it is first needed, and keeps a bounded store of them."""

from collections import OrderedDict

import pygame

from console.tv.art import Art

_SCREENFULS = 2  # of pixels that the store may hold: 17 MB at 1080p


class Sprites:
    def __init__(self, scale: float, screen_pixels: int) -> None:
        self._scale, self._room = scale, _SCREENFULS * screen_pixels
        self._kept: OrderedDict[tuple[Art, float], pygame.Surface] = OrderedDict()
        self.pixels = 0

    def get(self, art: Art, zoom: float) -> pygame.Surface:
        sprite = self._kept.get((art, zoom))
        if sprite is None:
            sprite = self._kept[art, zoom] = art.draw(self._scale * zoom, *art.arguments)
            self.pixels += sprite.get_width() * sprite.get_height()
        return sprite

    def keep(self, wanted: set[tuple[Art, float]]) -> None:
        """Makes room, the longest unused first, by dropping what the new scene does not want."""
        for key in list(self._kept):
            if key in wanted:
                self._kept.move_to_end(key)
            elif key[0].fleeting or self.pixels > self._room:
                dropped = self._kept.pop(key)
                self.pixels -= dropped.get_width() * dropped.get_height()
