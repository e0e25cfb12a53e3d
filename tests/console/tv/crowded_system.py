"""The screens about the box itself, at their fullest."""

from dataclasses import replace

from console.appliance.wifi_code import Credentials
from console.clock import SteppedClock
from console.devices.devices import Devices
from console.table.inputs import Pick
from hardware.controls.buttons import SimulatedButtons
from hardware.system.simulated_system import SimulatedSystem
from tests.console.appliance.test_wifi import Camera
from tests.console.devices.test_bare_pi import pi, with_two_who_have_no_phone
from tests.night import Night

LONGEST = "The Wolfgang-Mummery House 5GHz!"


def screens(language, names):
    clock, system, shows = SteppedClock(), SimulatedSystem(country=None), []
    devices = Devices(Camera(clock), buttons=SimulatedButtons(clock), button_seats=6, clock=clock)
    night = Night(toml=f'[tv]\nlanguage = "{language}"', system=system, clock=clock, devices=devices)
    night.console.network.address = "192.168.100.200:8080"
    system.in_range, system.known = {LONGEST: "open sesame"}, {"Home": "our own secret"}

    def look_after(*options):
        for option in options:
            night.post(Pick(night.show.prompt.key, option))
        shows.append(replace(night.show, notices=()))

    night.wait(35, 1)
    look_after()
    look_after(night.show.prompt.options[-1].id)
    while night.show.has_menu:  # down to a country
        night.roll()
    night.seat(*names[:6])
    night.wait(20, 1)
    night.console.appliance.wifi.join(Credentials(LONGEST, "last year's"))
    night.tick()
    look_after()
    night.back()
    look_after()
    look_after("box.menu")
    look_after("box.wifi")
    night.back()
    night.back()
    look_after("box.menu", "box.owner")
    night.console.appliance.pin.choose_first("1234", night.show.stage.board.code)
    night.console.appliance.wifi.join(Credentials(LONGEST, "open sesame"))
    night.tick()
    night.back()
    look_after("box.menu", "box.owner")
    return [*shows, *_with_no_buttons(language, names[0]), *_calling_out(language, names)]


def _with_no_buttons(language, name):
    night = pi(toml=f'[tv]\nlanguage = "{language}"')
    night.console.network.address = "192.168.100.200:8080"
    night.phone(name).act("extra", key="remote/ask")
    shows = [night.show]
    night.console.flow.set_up()
    night.tick()
    shows.append(replace(night.show, notices=()))
    for option in ("where.phones", "setup.more"):
        night.post(Pick(night.show.prompt.key, option))
    return [*shows, night.show]


def _calling_out(language, names):
    night, _ = with_two_who_have_no_phone(*names[:2], names[2:6], toml=f'[tv]\nlanguage = "{language}"')
    racing = replace(night.show, notices=())
    night.back()
    return [racing, replace(night.show, notices=())]
