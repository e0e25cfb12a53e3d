"""A Raspberry Pi camera module, as the console sees it. picamera2 is loaded only in a child process."""

from functools import partial

from hardware.camera import Frame
from hardware.child_process import Job
from hardware.isolated_camera import IsolatedCamera
from hardware.picamera_job import open_module, open_module_or_usb

REPORT_SECONDS = 0.5  # lets picamera2's own timeout, which knows the cause, come before the kill


class PiCamera(IsolatedCamera):
    def __init__(
        self,
        *,
        size: tuple[int, int] | None = None,
        lens_position: float | None = None,
        mains_hz: int | None = None,
        or_usb: bool = False,
        timeout: float = 3.0,
    ) -> None:
        """Opens nothing.

        Frames show the sensor's whole field, scaled down to fit inside `size`. `lens_position` is in
        1/metres, and overrules `focus`; without either, a module with a focus motor focuses when it is
        opened. With `or_usb`, a USB camera will do whenever there is no module.
        """

        def job(position: float | None) -> Job[Frame]:
            module = partial(open_module, size=size, lens_position=position, mains_hz=mains_hz, timeout=timeout)
            return partial(open_module_or_usb, module=module, size=size) if or_usb else module

        self._job_at, self._fixed = job, lens_position is not None
        super().__init__(job(lens_position), timeout=timeout + REPORT_SECONDS)

    def focus(self, lens_position: float | None) -> None:
        if not self._fixed:
            self._job = self._job_at(lens_position)
            self.close()
