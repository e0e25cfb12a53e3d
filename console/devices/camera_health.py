"""A real camera, and what is wrong with it. The camera's thread writes, and the screen's thread reads."""

import logging

from console.text.words import say
from hardware.camera import Camera, CameraError, Focusable, Frame


def explained(error: CameraError) -> str:
    return say(f"camera.{error.kind}") if error.kind else str(error)


class MonitoredCamera:
    def __init__(self, camera: Camera) -> None:
        self._camera = camera
        self.fault: CameraError | None = None  # of the latest capture
        self.astray = False  # dice are in view, and the tray that set-up found is not

    def capture(self) -> Frame:
        try:
            frame = self._camera.capture()
        except CameraError as error:
            if str(error) != str(self.fault):
                logging.getLogger(__name__).warning("tallybox: %s", error)
            self.fault = error
            raise
        self.fault = None
        return frame

    def focus(self, lens_position: float | None) -> None:
        if isinstance(self._camera, Focusable):
            self._camera.focus(lens_position)

    def close(self) -> None:
        self._camera.close()
