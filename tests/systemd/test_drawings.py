import math
import tomllib
from dataclasses import replace

import gpiozero
import numpy as np
import pytest
from drawings import geometry, wiring
from drawings.__main__ import DOCS, pictures

from console.app.games import settings_format
from vision.synth import rolls, studio
from vision.synth.render import render
from vision.synth.scene import Lamp, Tray


def test_the_committed_pictures_are_current():
    for path, picture in pictures().items():
        assert path.read_text(encoding="utf-8") == picture, "Run: cd docs && python3 -m drawings"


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


@pytest.mark.parametrize("camera", geometry.CAMERAS, ids=lambda camera: camera.name)
def test_the_page_gives_the_stands_figures(camera):
    along, across = camera.view(geometry.LENS_HEIGHT)
    small_die = math.floor(geometry.SMALL_DIE / along * camera.pixels[0])
    row = f"| {along:.0f} × {across:.0f} mm | {small_die} pixels |"  # noqa: RUF001
    page = (DOCS / "building.md").read_text(encoding="utf-8")
    assert row in page
    assert f"lens is {geometry.LENS_HEIGHT} mm" in page
    assert f"light is {geometry.LIGHT_OFFSET} mm" in page


@pytest.mark.parametrize("camera", geometry.CAMERAS, ids=lambda camera: camera.name)
def test_the_reader_counts_a_roll_on_the_stand_as_drawn(reader, camera):
    rng, die = np.random.default_rng(1), geometry.LARGE_DIE  # a scene is measured in large dice
    die_pixels = camera.pixels[0] / camera.view(geometry.LENS_HEIGHT)[0] * die
    half_length, half_width = geometry.TRAY_LENGTH / die / 2, geometry.TRAY_WIDTH / die / 2
    light = np.array([0, geometry.LIGHT_OFFSET, geometry.LIGHT_HEIGHT]) / die
    scene = replace(
        rolls.game_roll(rng),
        lens=studio.aim(camera.pixels, die_pixels, geometry.LENS_HEIGHT / die, (0, 0), np.zeros(2)),
        tray=Tray(-half_length, -half_width, half_length, half_width, geometry.WALL / die),
        lamps=(Lamp(light, np.full(3, 0.9, np.float32), radius=0.15, shine=3, ring=False),),
        ambient=0.3,
    )
    photo = render(rolls.throw(rng, scene, huddle=0.15))
    assert sorted(seen.face for seen in reader.read(photo.pixels).dice) == sorted(true.face for true in photo.dice)
