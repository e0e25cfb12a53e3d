"""The settings that there are, and the values that each can take."""

from collections.abc import Mapping
from dataclasses import dataclass
from importlib.resources.abc import Traversable
from typing import Annotated, Any, Generic, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct

from console.text.words import Language

Own = TypeVar("Own", bound=Struct)
Pin = Annotated[int, Meta(ge=0, le=27, description="BCM pin number")]


class TableSettings(Struct, frozen=True):
    names: Annotated[tuple[str, ...], Meta(max_length=8)]
    double_press_ms: Annotated[int, Meta(ge=0, le=2000)]


class TvSettings(Struct, frozen=True):
    mode: Literal["auto", "full", "window"]
    lag_ms: Annotated[int, Meta(ge=0, le=1000)]
    volume: Annotated[int, Meta(ge=0, le=100)]
    mute: bool
    reduced_motion: bool
    language: Language
    idle_seconds: Annotated[int, Meta(ge=0, le=3600)]
    cec: bool


class SoundSettings(Struct, frozen=True):
    speaker: Annotated[str, Meta(max_length=32)]
    voice: Literal["chatty", "brief", "off"]
    voice_volume: Annotated[int, Meta(ge=0, le=100)]
    music_volume: Annotated[int, Meta(ge=0, le=100)]
    effects_volume: Annotated[int, Meta(ge=0, le=100)]
    voice_folder: str
    cache_mb: Annotated[int, Meta(ge=50, le=10_000)]


class PhoneSettings(Struct, frozen=True):
    host: str
    port: Annotated[int, Meta(ge=0, le=65535)]
    wifi_name: Annotated[str, Meta(max_length=32)]
    wifi_password: Annotated[str, Meta(max_length=63)]

    def with_flags(self, host: str | None, port: int | None) -> "PhoneSettings":
        return msgspec.structs.replace(self, host=host or self.host, port=self.port if port is None else port)


class StorageSettings(Struct, frozen=True):
    photos: Annotated[int, Meta(ge=1, le=10_000)]


class CameraSettings(Struct, frozen=True):
    kind: Literal["auto", "pi", "usb", "network", "phones", "simulated", "none"]
    device: Annotated[int, Meta(ge=0, le=999)] | str
    address: str
    lens_position: Annotated[float, Meta(ge=0, le=32)]
    mains_hz: Literal[0, 50, 60]


class PinSettings(Struct, frozen=True):
    use: Literal["auto", "on", "off"]
    roll: Pin
    back: Pin
    seats: Annotated[tuple[tuple[Pin, Pin], ...], Meta(max_length=6)]
    ready_lamp: Pin
    countdown_lamp: Pin
    objection_lamp: Pin
    tray_light: Pin
    knob_seats: tuple[Annotated[int, Meta(ge=1, le=6)], ...]

    @property
    def lamps(self) -> dict[str, int]:
        names = ("ready_lamp", "countdown_lamp", "objection_lamp", "tray_light")
        return {name: getattr(self, name) for name in names}


@dataclass(frozen=True)
class GameSection(Generic[Own]):
    """A game's own part of the settings file."""

    name: str
    shape: type[Own]
    defaults: Traversable  # a TOML file with this one section, and its comments
    in_menu: Mapping[str, tuple[Any, ...]]  # the keys that the menu offers, and the values that it steps through


class Settings(Struct, frozen=True):
    table: TableSettings
    tv: TvSettings
    sound: SoundSettings
    phones: PhoneSettings
    storage: StorageSettings
    camera: CameraSettings
    pins: PinSettings
    games: dict[str, Any] = {}  # each game's section, by its name

    @property
    def press_guard(self) -> float:
        """Seconds from drawing a choice until a press can be meant for it."""
        return (self.table.double_press_ms + self.tv.lag_ms) / 1000 if self.table.double_press_ms else 0.0

    def of(self, section: GameSection[Own]) -> Own:
        own: Own = self.games[section.name]
        return own

    def value(self, section: str, key: str) -> object:
        return getattr(self.games[section] if section in self.games else getattr(self, section), key)
