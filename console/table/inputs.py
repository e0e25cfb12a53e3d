"""Everything that can arrive on the console's one queue."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from console.devices.camera_health import explained
from hardware.camera import CameraError

if TYPE_CHECKING:
    from vision.watcher import Sight


@dataclass(frozen=True)
class Roll:
    at: float


@dataclass(frozen=True)
class Back:
    pass


@dataclass(frozen=True)
class SeatButton:
    seat: int
    size: Literal["large", "small"]
    at: float


@dataclass(frozen=True)
class Digit:
    value: int


@dataclass(frozen=True)
class Step:
    by: int


@dataclass(frozen=True)
class Erase:
    pass


@dataclass(frozen=True)
class Seen:
    watch: int
    sight: "Sight"


@dataclass(frozen=True)
class CameraFailed:
    error: CameraError

    @property
    def cause(self) -> str:
        return explained(self.error)


@dataclass(frozen=True)
class PhoneSaid:
    connection: int
    address: str
    text: str
    at: float


@dataclass(frozen=True)
class PhoneGone:
    connection: int


Input = Roll | Back | SeatButton | Digit | Step | Erase | Seen | CameraFailed | PhoneSaid | PhoneGone
