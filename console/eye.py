"""Watches the tray while a survey runs, away from the screen's thread."""

import logging
import threading
import time
from collections.abc import Callable

from console.calibration import Calibration
from console.inputs import CameraFailed, Input, Seen
from hardware.camera import Camera, CameraError
from vision.reader import Reader
from vision.watcher import Watcher

_FRAME_SECONDS = 0.12  # frames closer than this would make a slow die look still
_RETRY_SECONDS = 2.0


class Eye:
    """With `threaded` off, the caller takes each frame with `step`, as tests and `demo --fast` do."""

    def __init__(
        self, camera: Camera, post: Callable[[Input], None], calibration: Calibration, *, threaded: bool
    ) -> None:
        self._camera, self._post, self._calibration = camera, post, calibration
        self._reader: Reader | None = None
        self._watcher: tuple[int, Watcher] | None = None
        self._wanted: tuple[int, int] | None = None  # the watch's number, and how many dice to expect
        self._watches = 0
        self._awake, self._closed = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self._run, name="eye", daemon=True) if threaded else None
        if self._thread:
            self._thread.start()

    def watch(self, dice: int) -> int:
        """Start afresh. Sights carry the number returned, which tells them from those of an earlier watch."""
        self._watches += 1
        self._wanted = (self._watches, dice)
        self._awake.set()
        return self._watches

    def rest(self) -> None:
        self._wanted = None
        self._awake.clear()

    def step(self) -> None:
        if not self._thread and self._wanted:
            self._look()

    def close(self) -> None:
        self._closed.set()
        self._awake.set()
        self._camera.close()
        if self._thread:
            self._thread.join(timeout=3)

    def _look(self) -> bool:
        wanted = self._wanted
        try:
            self._reader = self._reader or Reader()
            frame = self._camera.capture()
            if wanted:
                if not self._watcher or self._watcher[0] != wanted[0]:
                    self._watcher = (wanted[0], Watcher(self._reader, wanted[1]))
                self._post(Seen(wanted[0], self._watcher[1].see(frame.pixels, frame.taken_at)))
        except Exception as error:  # the table can always count by hand, so nothing here may end the game
            if not isinstance(error, CameraError):
                logging.getLogger(__name__).exception("The dice could not be read")
            self._post(CameraFailed(str(error)))
            return False
        return True

    def _run(self) -> None:
        self._look()  # opens the camera and loads the networks before anybody waits for them
        while self._awake.wait() and not self._closed.is_set():
            started = time.monotonic()
            pause = _FRAME_SECONDS if self._look() else _RETRY_SECONDS
            self._closed.wait(max(started + pause - time.monotonic(), 0))
