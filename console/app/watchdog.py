"""Tells systemd that the console is up, and that its loop still turns. Elsewhere it does nothing."""

import os
import socket
from contextlib import suppress

from console.clock import Clock

_SECONDS = 1.0


class Watchdog:
    def __init__(self, clock: Clock) -> None:
        address = os.environ.get("NOTIFY_SOCKET", "")
        self._address = "\0" + address[1:] if address.startswith("@") else address
        self._clock, self._fed = clock, -_SECONDS

    def ready(self) -> None:
        self._send(b"READY=1")

    def feed(self) -> None:
        if self._clock() - self._fed >= _SECONDS:
            self._fed = self._clock()
            self._send(b"WATCHDOG=1")

    def _send(self, message: bytes) -> None:
        if self._address:
            with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as connection:
                connection.setblocking(False)
                connection.sendto(message, self._address)
