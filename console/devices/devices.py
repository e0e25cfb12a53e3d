"""Opens the box's devices, simulates those that are absent, and tells the TV of their faults."""

import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from typing import Literal

from console.clock import Clock
from console.devices.button_filter import ButtonFilter
from console.devices.camera_health import explained
from console.devices.remote import Remote
from console.devices.supply import Supply
from console.devices.usb_buttons import UsbButtons
from console.devices.wiring import Wiring, claim, pins_wanted
from console.devices.wiring import explained as pins_explained
from console.settings.sections import CameraSettings, Settings
from console.table.inputs import Input, UsbPress
from console.table.prompts import Option
from console.text.words import say
from hardware.cameras.camera import Camera, CameraError
from hardware.cameras.tray import Tray
from hardware.controls.buttons import Buttons
from hardware.controls.joysticks import Joysticks, SimulatedJoysticks
from hardware.controls.knobs import Knobs, SimulatedKnobs
from hardware.controls.lamps import Lamps, SimulatedLamps
from hardware.controls.pins import GpioError, on_raspberry_pi
from hardware.controls.usb_joysticks import UsbJoysticks
from hardware.system.board import Board, KernelBoard, SimulatedBoard

_NEWS_SECONDS = 6.0


@dataclass
class Devices:
    """The devices in use. A simulated one stands in for each that is absent."""

    camera: Camera | None = None
    tray: Tray | None = None  # the same object as the camera, when the dice are not real
    buttons: Buttons | None = None
    button_seats: int = 0  # seats 1 to this have pins for buttons
    lamps: Lamps = field(default_factory=SimulatedLamps)
    knobs: Knobs = field(default_factory=SimulatedKnobs)
    troubles: list[str] = field(default_factory=list)  # for the lobby only; others may add theirs
    wiring: Wiring | None = None  # supplies the buttons, lamps and knobs, whenever it can get them
    clock: Clock = time.monotonic
    joysticks: Joysticks | None = None
    board: Board = field(default_factory=SimulatedBoard)
    remote: Remote | None = None  # the TV's, which posts its own inputs

    def __post_init__(self) -> None:
        self.button_filter = ButtonFilter()
        self.usb = UsbButtons(self.joysticks or SimulatedJoysticks(self.clock), self.clock)
        self.supply = Supply(self.board)
        self.camera_fault: CameraError | None = None  # of the latest capture
        self.tray_astray = False  # dice are in view, and the tray that set-up found is not
        self.knobs = self.wiring.knobs if self.wiring else self.knobs
        self.wired_before = False  # a button on the pins has been pressed, before this start
        self._faults: set[str] = set()
        self._news: dict[str, float] = {}  # a sentence's code, and until when
        self._own_troubles: list[str] = []

    @property
    def real(self) -> bool:
        """Whether this is a box, as against a laptop with simulated dice."""
        return bool((self.camera and not self.tray) or self.buttons or self.wiring)

    def use_camera(self, camera: Camera | None) -> None:
        self.camera, self.tray = camera, camera if isinstance(camera, Tray) else None
        self.camera_fault, self.tray_astray = None, False
        self._faults -= {"camera", "tray"}  # the old one is not back: it is gone

    @property
    def keys_only(self) -> bool:
        """Whether the keyboard has to stand in for Roll."""
        return self.buttons is None and "roll" not in self.usb.working

    @property
    def is_wired(self) -> bool:
        """Whether the pins have buttons. Every Pi has the pins, and only a press shows a wire on one."""
        known = self.wiring is None or self.wired_before or self.button_filter.heard_on_pins
        return self.buttons is not None and bool(known)

    @property
    def is_bare(self) -> bool:
        """Whether this is a Pi with no buttons, which a remote and phones work."""
        return self.buttons is not None and not (self.is_wired or self.usb.working)

    @property
    def may_be_bare(self) -> bool:
        """The same, but also at start-up, while the pins of a box that has never had a press are being claimed."""
        claiming = self.wiring is not None and self.buttons is None and not self.wiring.fault
        return self.is_bare or (claiming and not (self.wired_before or self.usb.working))

    def _kinds(self, on_pins: Iterable[int]) -> dict[int, Literal["pins", "usb"]]:
        usb = self.usb.seats
        return {seat: "usb" if seat in usb else "pins" for seat in usb.union(on_pins)}

    @property
    def seats_with_buttons(self) -> dict[int, Literal["pins", "usb"]]:
        """The kind of buttons that each seat should have."""
        return self._kinds(range(1, self.button_seats + 1) if self.is_wired else ())

    @property
    def seats_with_tried_buttons(self) -> dict[int, Literal["pins", "usb"]]:
        """The same, without the seats whose pins have had no press since the start. Their pods may be unplugged."""
        if self.wiring is None:
            return self.seats_with_buttons
        heard = self.button_filter.heard_on_pins
        return self._kinds(n for n in range(1, self.button_seats + 1) if heard & {f"{n} large", f"{n} small"})

    def poll(self) -> list[Input]:
        """Returns the inputs since the last frame, and notes any faults."""
        self._follow_wiring()
        try:
            inputs = self.button_filter.poll(self.buttons, self.usb, self.clock())
        except GpioError as error:
            if not self.wiring:
                raise
            self.wiring.lost(error)
            self._follow_wiring()
            inputs = []
        self._follow_faults()
        return [*inputs, *(UsbPress(edge.control, edge.at) for edge in self.usb.unlearned())]

    def notices(self) -> list[str]:
        """Returns what is wrong now or has just changed, for the TV to show in a game as in the lobby."""
        now = self.clock()
        return [*self.button_filter.notices(), *(say(code) for code, until in self._news.items() if now < until)]

    def menu_options(self) -> list[Option]:
        return self.button_filter.menu_options()

    def _follow_wiring(self) -> None:
        if not self.wiring:
            return
        if wires := self.wiring.current():
            self.buttons, self.button_seats, self.lamps = wires.buttons, wires.seats, wires.lamps
        elif self.buttons:
            self.buttons, self.button_seats, self.lamps = None, 0, SimulatedLamps()
            self._news["fault.pins_lost"] = self.clock() + _NEWS_SECONDS

    def _follow_faults(self) -> None:
        faults = {}
        if self.wiring and (fault := self.wiring.fault):
            faults["pins"] = say("notice.no_pins", cause=pins_explained(fault))
        if error := self.camera_fault:
            faults["camera"] = say("notice.camera", cause=explained(error))
        if self.tray_astray:
            faults["tray"] = say("fault.tray_lost")
            if "tray" not in self._faults:
                self._news["fault.tray_lost"] = self.clock() + _NEWS_SECONDS
        if self.usb.unplugged:
            faults["usb"] = say("fault.usb_lost")
            if "usb" not in self._faults:
                self._news["fault.usb_lost"] = self.clock() + _NEWS_SECONDS
        for mended in self._faults - faults.keys():
            self._news.pop(f"fault.{mended}_lost", None)
            self._news[f"fault.{mended}_back"] = self.clock() + _NEWS_SECONDS
        for failed in faults:
            self._news.pop(f"fault.{failed}_back", None)
        self._faults = set(faults)
        others = [trouble for trouble in self.troubles if trouble not in self._own_troubles]
        self._own_troubles = [*faults.values(), *self.button_filter.reminders(), *self.usb.troubles()]
        self._own_troubles += self.supply.troubles(self.clock())
        self.troubles[:] = [*self._own_troubles, *others]


def real_camera(wanted: CameraSettings) -> Camera | None:
    """Returns the camera, unopened, or None if the dice are simulated, photographed or counted by hand."""
    if wanted.kind == "usb":
        from hardware.cameras.usb_camera import UsbCamera

        return UsbCamera(wanted.device, mains_hz=wanted.mains_hz or None)
    if wanted.kind == "network":
        from hardware.cameras.network_camera import NetworkCamera

        return NetworkCamera(wanted.address)
    if wanted.kind == "pi" or (wanted.kind == "auto" and on_raspberry_pi()):
        from hardware.cameras.pi_camera import PiCamera

        lens_position, mains_hz = wanted.lens_position or None, wanted.mains_hz or None
        return PiCamera(lens_position=lens_position, mains_hz=mains_hz, or_usb=wanted.kind == "auto")
    return None


def camera_for(wanted: CameraSettings, clock: Clock) -> Camera | None:
    """Returns a real camera, the simulated tray, or None if no camera is wanted."""
    if (camera := real_camera(wanted)) or wanted.kind in ("none", "phones"):
        return camera
    from hardware.cameras.simulated_tray import SimulatedTray

    return SimulatedTray(clock)


@contextmanager
def open_devices(settings: Settings, clock: Clock) -> Iterator[Devices]:
    """Returns at once: the camera is opened, and the pins are claimed, each on a thread of its own."""
    camera = camera_for(settings.camera, clock)
    wiring = Wiring(partial(claim, settings.pins, clock), clock) if pins_wanted(settings.pins) else None
    joysticks = UsbJoysticks()
    try:
        tray = camera if isinstance(camera, Tray) else None
        yield Devices(camera, tray, wiring=wiring, clock=clock, joysticks=joysticks, board=KernelBoard())
    finally:
        joysticks.close()
        if wiring:
            wiring.close()
