import tomllib

import gpiozero
import pytest
from drawings import wiring
from drawings.__main__ import pictures

from console.app.games import settings_format


def test_the_committed_pictures_are_current():
    for path, picture in pictures().items():
        assert path.read_text(encoding="utf-8") == picture, "Run: ./run case"


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_the_header_is_gpiozeros():
    board, names = gpiozero.pi_info("c03111"), {"3.3 V": "3V3", "5 V": "5V", "Ground": "GND"}
    assert len(wiring.HEADER) == 40
    for number, pin in enumerate(wiring.HEADER, 1):
        assert ("J8", number) in board.physical_pins(names.get(pin, f"GPIO{pin}"))


def test_every_pin_in_the_settings_is_drawn():
    pins = tomllib.loads(settings_format().default_text)["pins"]
    wired = [pin for pin in pins.values() if type(pin) is int] + [pin for pair in pins["seats"] for pin in pair]
    power_and_knobs = [3, 7, 8, 9, 10, 11]
    assert sorted(wiring.uses(pins)) == sorted(wired + power_and_knobs)


def test_a_pods_connector_cannot_harm_the_pi():
    driven_by_a_serial_port = {3, 4, 7}
    assert driven_by_a_serial_port.isdisjoint(wiring.POD_PINS)
    for pin, (source, resistor, *_) in wiring.POD_PINS.items():
        assert (source == "Ground") == (pin == 5) == (not resistor)
