"""The setting for large text on the TV."""

from dataclasses import replace

import numpy as np
import pygame
import pytest

from console.table.show import Speech
from console.tv.canvas import Canvas
from console.tv.parts import frame
from console.tv.scene import Scene
from tests.console.tv import crowded
from tests.console.tv.test_screens import faults_in
from tests.night import Night
from tests.parts import SCREENS


@pytest.mark.parametrize("language", ["en", "ja"])
def test_large_text_is_whole_legible_inside_the_margin_and_clear_of_other_text(language):
    canvas, faults = Canvas(pygame.Surface((1280, 720), 0, 32)), []
    for number, show in enumerate(crowded.screens(language)):
        speech = Speech(crowded.prose(language, (24, 90, 0)[number % 3]))
        scene = frame.draw(canvas, SCREENS, replace(show, large_text=True), speech)
        faults += [f"{number} {show.stage.name}: {fault}" for fault in faults_in(canvas, scene)]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_long_caption_takes_the_place_of_the_queue_and_stays_legible(language):
    canvas = Canvas(pygame.Surface((1280, 720), 0, 32))
    shows = [show for show in crowded.screens(language) if show.waiting and show.stage.progress]
    assert shows
    for show in shows:
        scene = frame.draw(canvas, SCREENS, replace(show, large_text=True), Speech(crowded.prose(language, 90)))
        assert not list(faults_in(canvas, scene))


def small_print(show):
    """The size that a quarter of the screen's lines are under."""
    frame.compose(scene := Scene(), SCREENS, show, None)
    return np.percentile([actor.writing.size for actor in scene.actors if actor.writing], 25)


@pytest.mark.parametrize("game", ["guessocracy", "guess-club"])
def test_the_setting_enlarges_the_small_print_of_every_screen_of_a_game(game):
    night = Night(toml="[tv]\nlarge_text = true")
    night.room.choose_game(game)
    night.seat("Ana", "Ben", "Cy", "Di")
    night.back()
    night.back()
    if game == "guessocracy":
        night.play_until_large_reveal()
        night.press("Di", "large")
        night.wait_for("survey")
    for _ in range(12 * (game == "guess-club")):
        night.roll()
    shows = {(show.stage.name, show.has_menu): show for _, show in night.shown}
    growth = {kind: small_print(show) / small_print(replace(show, large_text=False)) for kind, show in shows.items()}
    assert len(growth) > 5
    assert min(growth.values()) > 1.1
    assert np.median(list(growth.values())) > 1.25
