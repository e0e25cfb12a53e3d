"""Watches the tray for a survey or for set-up, away from the screen's thread, and tends the camera in between."""

import logging
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass

from console.devices.camera_health import MonitoredCamera
from console.dice.calibration import Calibration
from console.table.inputs import CameraFailed, Input, Seen
from hardware.camera import Camera, CameraError, Focusable, Frame
from hardware.photo_tray import PhotoTray
from hardware.tray import Tray
from vision.inspection import Inspection, Inspector
from vision.outline import Outline
from vision.reader import Reader
from vision.tray_watcher import TrayWatcher
from vision.watcher import Watcher

_FRAME_SECONDS = 0.12  # frames closer than this would make a slow die look still
_RETRY_SECONDS = 2.0
_CHECK_SECONDS = 15.0  # at rest, so that a camera that fails or returns is known before the next roll


@dataclass(eq=False)
class _Watch:
    number: int
    dice: int
    watcher: Watcher | TrayWatcher | None = None


@dataclass(eq=False)
class LiveView:
    """Set-up's look through the camera. The camera's thread keeps it up to date."""

    latest: Inspection | None = None
    lens_position: float | None = None
    fault: CameraError | None = None
    focusing: bool = False  # set it to have the motor focus once more


class DiceCamera:
    """With `threaded` off, the caller takes each frame with `step`, as tests and `demo --fast` do."""

    def __init__(
        self, camera: Camera, post: Callable[[Input], None], calibration: Calibration, *, threaded: bool
    ) -> None:
        self._camera, self._post, self._calibration = camera, post, calibration
        self._real = not isinstance(camera, Tray)
        calibration.source = "camera" if self._real else "photos" if isinstance(camera, PhotoTray) else "simulated"
        self._reader: Reader | None = None
        self._inspector: Inspector | None = None
        self._wanted: _Watch | LiveView | None = None
        self._watches = 0
        self._lens_position: float | None = None  # as last told to the camera
        self._tracked: dict[Outline, Outline] = {}  # where set-up found the tray, and where it was last seen
        self._stirred, self._closed = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self._run, name="camera", daemon=True) if threaded else None
        if self._thread:
            self._thread.start()

    def watch(self, dice: int) -> int:
        """Start afresh. Sights carry the number returned, which tells them from those of an earlier watch."""
        self._watches += 1
        self._wanted = _Watch(self._watches, dice)
        self._stirred.set()
        return self._watches

    def view(self) -> LiveView:
        self._wanted = live_view = LiveView()
        self._stirred.set()
        return live_view

    def rest(self) -> None:
        self._wanted = None

    def step(self) -> None:
        if not self._thread and self._wanted:
            self._look(self._wanted)

    def close(self, *, wait: bool = True) -> None:
        self._closed.set()
        self._stirred.set()
        self._camera.close()
        if self._thread and wait:
            self._thread.join(timeout=3)

    def _capture(self, wanted: _Watch | LiveView | None) -> Frame:
        learned = self._calibration.learned
        refocus = isinstance(wanted, LiveView) and wanted.focusing
        # While set-up is looking, the lens stays where it was last put.
        if refocus or (not isinstance(wanted, LiveView) and learned.lens_position != self._lens_position):
            self._lens_position = None if refocus else learned.lens_position
            if isinstance(self._camera, Focusable):
                self._camera.focus(self._lens_position)
        if isinstance(self._camera, MonitoredCamera) and (
            not learned.tray or Outline(learned.tray) not in self._tracked
        ):
            self._camera.astray = False
        try:
            return self._camera.capture()
        finally:
            if refocus and isinstance(wanted, LiveView):
                wanted.focusing = False

    def _survey(self, watch: _Watch, reader: Reader, frame: Frame) -> None:
        learned = self._calibration.learned
        saved = Outline(learned.tray) if learned.tray else None
        if watch.watcher is None and saved:
            watch.watcher = TrayWatcher(reader, watch.dice, learned.dice, self._tracked.get(saved, saved))
        watcher = watch.watcher = watch.watcher or Watcher(reader, watch.dice, learned.dice)
        sight = watcher.see(frame.pixels, frame.taken_at)
        if saved and isinstance(watcher, TrayWatcher):
            self._tracked = {saved: watcher.outline}
            if isinstance(self._camera, MonitoredCamera) and watcher.astray is not None:
                self._camera.astray = watcher.astray
        self._post(Seen(watch.number, sight))

    def _look(self, wanted: _Watch | LiveView | None) -> bool:
        try:
            reader = self._reader = self._reader or Reader()
            if isinstance(wanted, _Watch):
                self._survey(wanted, reader, self._capture(wanted))
            elif wanted:
                frame = self._capture(wanted)
                if self._inspector is None or wanted.latest is None:
                    self._inspector = Inspector(reader)
                wanted.latest, wanted.lens_position = self._inspector.see(frame.pixels), frame.lens_position
                wanted.fault = None
            elif self._real:
                self._capture(None)
        except Exception as error:  # the table can always count by hand, so nothing here may end the game
            if not isinstance(error, CameraError):
                logging.getLogger(__name__).exception("The dice could not be read")
            fault = error if isinstance(error, CameraError) else CameraError(str(error))
            if isinstance(wanted, LiveView):
                wanted.fault = fault
            elif self._wanted:  # a survey that began during the failed capture has been waiting for it too
                self._post(CameraFailed(fault))
            return False
        return True

    def _run(self) -> None:
        """The first turn opens the camera and loads the networks before anybody waits for them."""
        while not self._closed.is_set():
            self._stirred.clear()
            started, wanted = time.monotonic(), self._wanted
            worked = self._look(wanted)
            pause = _CHECK_SECONDS if wanted is None else _FRAME_SECONDS if worked else _RETRY_SECONDS
            if not self._closed.is_set():
                self._stirred.wait(max(started + pause - time.monotonic(), 0))
