"""A joystick that SDL itself makes up, so that the driver is tested on the real pygame with nothing plugged in."""

import ctypes
import re
from pathlib import Path

import pygame


def _sdl():
    path = re.search(r"/\S*libSDL2-2\S*", Path("/proc/self/maps").read_text())[0]
    sdl = ctypes.CDLL(path)
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
    return sdl


class VirtualJoystick:
    def __init__(self):
        self._sdl = _sdl()
        index = self._sdl.SDL_JoystickAttachVirtual(0, 2, 12, 1)
        self._handle = ctypes.c_void_p(self._sdl.SDL_JoystickOpen(index))
        self._instance = self._sdl.SDL_JoystickInstanceID(self._handle)

    def set(self, kind, number, value):
        """`kind` is Button, Hat or Axis."""
        getattr(self._sdl, f"SDL_JoystickSetVirtual{kind}")(self._handle, number, value)

    def unplug(self):
        instances = [self._sdl.SDL_JoystickGetDeviceInstanceID(n) for n in range(pygame.joystick.get_count())]
        self._sdl.SDL_JoystickDetachVirtual(instances.index(self._instance))
        self._sdl.SDL_JoystickClose(self._handle)
