"""Photos and QR codes."""

import cv2
import numpy as np
import pygame
import segno

from console.table.show import Picture
from console.tv.art import Art, art
from console.tv.art.sketch import surface_of

Crop = tuple[int, int, int, int]  # left, top, right and bottom, in the picture's pixels


def _photo(scale: float, picture: Picture, crop: Crop, width: float, height: float) -> pygame.Surface:
    left, top, right, bottom = crop
    pixels, size = picture.pixels[top:bottom, left:right], (max(round(width * scale), 1), max(round(height * scale), 1))
    while pixels.shape[1] >= 2 * size[0] and min(pixels.shape[:2]) > 1:  # halving is the quick way to average
        pixels = np.asarray(cv2.resize(pixels, (pixels.shape[1] // 2, pixels.shape[0] // 2)), np.uint8)
    return surface_of(cv2.cvtColor(cv2.resize(pixels, size), cv2.COLOR_BGR2BGRA), opaque=True)


def photo(picture: Picture, crop: Crop, width: float, height: float) -> Art:
    return Art(_photo, (picture, crop, width, height), fleeting=True)  # its recipe holds a whole camera frame


@art
def qr_code(scale: float, text: str, side: float) -> pygame.Surface:
    """With its quiet zone. Every module is a whole number of pixels, so it may be a little smaller than asked."""
    dark = np.array(list(segno.make_qr(text, error="m").matrix_iter(border=4)), bool)
    module = max(int(side * scale / len(dark)), 1)
    pixels = np.where(dark, 0xFF000000, 0xFFFFFFFF).astype(np.uint32)
    return surface_of(pixels.repeat(module, 0).repeat(module, 1), opaque=True)
