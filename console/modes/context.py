"""What every mode may use."""

from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from console.clock import Clock
from console.devices.devices import Devices
from console.dice.calibration import Calibration
from console.dice.camera import DiceCamera
from console.errors import UserError
from console.phones.guests import Guests
from console.settings.preferences import Preferences
from console.settings.sections import Settings
from console.storage.worker import Worker
from console.table.notices import Notices
from console.table.room import Room
from console.text.words import say


@dataclass(frozen=True)
class Context:
    preferences: Preferences
    room: Room
    guests: Guests  # the phones
    devices: Devices
    dice_camera: DiceCamera | None
    calibration: Calibration
    notices: Notices
    clock: Clock  # while an input is handled, it tells that input's own time
    folder: Path | None  # the data folder
    disk: Worker  # for all reading and writing of files, which the loop must not wait for

    @property
    def settings(self) -> Settings:
        return self.preferences.settings

    def change_setting(self, section: str, key: str, value: object) -> None:
        """It holds at once. If it cannot be saved, the table is told."""
        self.preferences.apply(section, key, value)
        self.disk.run(partial(self.preferences.save, section, key, value), self._setting_saved)

    def _setting_saved(self, outcome: Future[None]) -> None:
        try:
            outcome.result()
        except UserError as error:
            self.notices.post(say("settings.unsaved", cause=error))
