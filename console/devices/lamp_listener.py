"""Lights the lamps."""

from collections.abc import Sequence

from console.devices.devices import Devices
from console.table.show import Event, Show


class LampListener:
    """Lamps follow the stage rather than its events, so that they are right after an undo or a restart too."""

    def __init__(self, devices: Devices) -> None:
        self._devices = devices

    def hear(self, show: Show, events: Sequence[Event], now: float) -> None:
        self._devices.lamps.show(show.stage.lamps)
