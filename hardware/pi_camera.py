"""A Raspberry Pi camera module, as the console sees it. picamera2 is loaded only in a child process."""

from contextlib import suppress
from functools import partial
from importlib.util import find_spec

from hardware.camera import CameraError
from hardware.child_process import ChildProcess
from hardware.isolated_camera import IsolatedCamera
from hardware.picamera_job import look_for_module, open_module

PROBE_SECONDS = 8.0
REPORT_SECONDS = 0.5  # lets picamera2's own timeout, which knows the cause, come before the kill


class PiCamera(IsolatedCamera):
    def __init__(
        self,
        *,
        size: tuple[int, int] | None = None,
        lens_position: float | None = None,
        mains_hz: int | None = None,
        timeout: float = 3.0,
    ) -> None:
        """Opens nothing.

        Frames show the sensor's whole field, scaled down to fit inside `size`. `lens_position` is in
        1/metres; without it, a module with a focus motor focuses when it is opened.
        """
        job = partial(open_module, size=size, lens_position=lens_position, mains_hz=mains_hz, timeout=timeout)
        super().__init__(job, timeout=timeout + REPORT_SECONDS)


def pi_camera_present() -> bool:
    """Whether a camera module is connected. Does not open it, and never raises."""
    # find_spec raises the last two for a broken installation.
    with suppress(CameraError, ImportError, ValueError):
        # picamera2 from pip comes without libcamera, and is of no use alone.
        if find_spec("picamera2") and find_spec("libcamera"):
            probe = ChildProcess(look_for_module)
            try:
                return probe.ask(PROBE_SECONDS)
            finally:
                probe.stop()
    return False
