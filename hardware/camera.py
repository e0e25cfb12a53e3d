"""What the console needs from any camera."""

from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import NDArray


class CameraError(Exception):
    """The camera is absent, busy, hung or gone. The message names the cause."""


@dataclass(frozen=True, eq=False)
class Frame:
    pixels: NDArray[np.uint8]  # height x width x (blue, green, red)
    taken_at: float  # seconds on the console's monotonic clock


class Camera(Protocol):
    def capture(self) -> Frame:
        """Return a frame exposed after this call, or raise CameraError. Never blocks for ever.

        Opens the device when it is not open, so the call after a failure is a fresh try.
        """

    def close(self) -> None:
        """Let the device go. Safe at any time, and more than once."""
