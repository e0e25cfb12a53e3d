"""Opens the box's devices as the settings ask, with a twin wherever one is absent."""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, field

from console.clock import Clock
from console.inputs import Back, Input, Roll, SeatButton
from console.settings import CameraSettings, PinSettings, Settings
from console.words import say
from hardware.buttons import Buttons, Press
from hardware.camera import Camera
from hardware.knobs import Knobs, SimulatedKnobs
from hardware.lamps import Lamps, SimulatedLamps
from hardware.pins import GpioError, on_raspberry_pi, open_pin_factory
from hardware.simulated_tray import SimulatedTray
from hardware.tray import Tray


@dataclass
class Devices:
    camera: Camera | None = None
    tray: Tray | None = None  # the same object as the camera, when the dice are not real
    buttons: Buttons | None = None
    button_seats: int = 0  # seats 1 to this have buttons
    lamps: Lamps = field(default_factory=SimulatedLamps)
    knobs: Knobs = field(default_factory=SimulatedKnobs)
    troubles: list[str] = field(default_factory=list)

    def poll(self) -> list[Input]:
        """Called once a frame."""
        return [as_input(press) for press in self.buttons.poll()] if self.buttons else []

    def notices(self) -> list[str]:
        """What is wrong now, for the TV to say in a game as in the lobby."""
        return [say("notice.stuck", button=button) for button in self.buttons.stuck()] if self.buttons else []


def button_pins(pins: PinSettings) -> dict[str, int]:
    named = {"roll": pins.roll, "back": pins.back}
    for seat, (large, small) in enumerate(pins.seats, 1):
        named |= {f"{seat} large": large, f"{seat} small": small}
    return named


def as_input(press: Press) -> Input:
    match press.button.split():
        case [seat, size]:
            return SeatButton(int(seat), "large" if size == "large" else "small", press.at)
        case ["roll"]:
            return Roll(press.at)
    return Back()


def _choose_camera(devices: Devices, wanted: CameraSettings, clock: Clock) -> None:
    from hardware.pi_camera import PiCamera, pi_camera_present
    from hardware.usb_camera import UsbCamera

    if wanted.kind == "usb":
        devices.camera = UsbCamera(wanted.device)
    elif wanted.kind == "pi" or (wanted.kind == "auto" and pi_camera_present()):
        devices.camera = PiCamera(lens_position=wanted.lens_position or None, mains_hz=wanted.mains_hz or None)
    elif wanted.kind != "none":
        devices.camera = devices.tray = SimulatedTray(clock)


def _wire(devices: Devices, pins: PinSettings, clock: Clock, opened: ExitStack) -> None:
    from hardware.gpio_buttons import GpioButtons
    from hardware.gpio_knobs import GpioKnobs
    from hardware.gpio_lamps import GpioLamps

    factory = opened.enter_context(closing(open_pin_factory()))
    devices.buttons = opened.enter_context(closing(GpioButtons(button_pins(pins), factory, clock)))
    devices.button_seats = len(pins.seats)
    devices.lamps = opened.enter_context(closing(GpioLamps(pins.lamps, factory)))
    devices.knobs = opened.enter_context(closing(GpioKnobs(pins.knob_seats, factory)))


@contextmanager
def open_devices(settings: Settings, clock: Clock) -> Iterator[Devices]:
    devices = Devices()
    with ExitStack() as opened:
        _choose_camera(devices, settings.camera, clock)
        if settings.pins.use == "on" or (settings.pins.use == "auto" and on_raspberry_pi()):
            try:
                _wire(devices, settings.pins, clock, opened)
            except GpioError as error:
                devices.troubles.append(say("notice.no_pins", cause=error))
        yield devices
