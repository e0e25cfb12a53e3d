"""Which card plays, as TVs and speakers come and go."""

import os

import pygame
import pytest

from console.app.outputs import Outputs
from console.audio.speaker import Speaker
from console.devices import presence, speakers
from console.text.words import say
from console.tv.display import Display


class Room:
    def __init__(self, night, monkeypatch):
        self.night, self.opened, init = night, [], pygame.mixer.init

        def noted(*arguments, **named):
            self.opened.append(os.environ.get("AUDIODEV", "").removeprefix("sysdefault:CARD="))
            init(*arguments, **named)

        monkeypatch.setattr(pygame.mixer, "init", noted)
        monkeypatch.setattr(presence, "PRETEND_DRIVERS", ())
        monkeypatch.setattr(pygame.display, "get_driver", lambda: "KMSDRM")
        monkeypatch.setattr(os, "environ", os.environ | {"SDL_VIDEODRIVER": "kmsdrm"})  # SDL itself keeps its dummy
        self.display, speaker = Display((320, 180)), Speaker(lambda: night.console.context.settings.sound.speaker)
        self.outputs = Outputs(night.console, self.display, speaker, None, night.clock)

    def wait(self, seconds=1):
        """Returns the card that was opened last in that time, if any was."""
        self.opened.clear()
        self.night.clock.now += seconds
        self.night.tick()
        self.outputs.present()
        return self.opened[-1] if self.opened else None

    def choose(self, card):
        self.night.console.context.change_setting("sound", "speaker", card)
        return self.wait(0)

    @property
    def reads(self):
        self.outputs.present()
        return " ".join(actor.writing.text for actor in self.outputs.tv.director.scene.actors if actor.writing)


@pytest.fixture
def room(pi, night, monkeypatch):
    pygame.quit()
    yield Room(night, monkeypatch)
    pygame.quit()


def test_picture_and_sound_come_up_with_a_late_tv_and_follow_it_to_the_other_socket(pi, room):
    pi.tv_on()
    room.wait()
    assert not pygame.display.get_init()
    pi.tv_on(1)
    assert (room.wait(), room.display.working, os.environ["SDL_RENDER_VSYNC"]) == ("vc4hdmi1", True, "1")
    surface = pygame.display.get_surface()
    assert room.wait() is None
    pi.tv_on(0)
    assert (room.wait(), room.display.working) == ("vc4hdmi0", True)
    assert pygame.display.get_surface() is not surface
    pi.tv_on(1)
    room.wait()
    pi.tv_on()
    assert (room.wait(), room.display.working, "AUDIODEV" in os.environ) == (None, False, False)


def test_a_chosen_speaker_plays_at_once_and_the_tv_stands_in_while_it_is_unplugged(pi, room):
    pi.plug("UACDemoV10")
    assert room.wait() == "vc4hdmi0"
    assert room.choose("UACDemoV10") == "UACDemoV10"
    pi.unplug("UACDemoV10")
    assert (room.wait(), say("speaker.unplugged") in room.reads) == ("vc4hdmi0", True)
    pi.plug("C920", "UACDemoV10")
    assert room.wait() == "UACDemoV10"
    assert (room.wait(9), say("speaker.unplugged") in room.reads) == (None, False)
    pi.unplug("UACDemoV10")
    pi.plug("UACDemoV10")  # between two looks
    assert room.wait() == "UACDemoV10"
    assert room.choose("auto") == "vc4hdmi0"


def test_auto_leaves_alone_a_system_that_was_told_its_card_and_one_with_no_pi_sockets(pi, monkeypatch):
    with monkeypatch.context() as told:
        told.setenv("ALSA_CARD", "Headphones")
        assert speakers.route_for("auto") == speakers.Route()
    pi.unplug("vc4hdmi0")
    pi.unplug("vc4hdmi1")
    assert speakers.route_for("auto") == speakers.Route()


def test_the_choices_are_the_cards_that_can_play_and_the_one_that_is_away(pi):
    pi.plug("C920", "UACDemoV10")
    assert [(each.id, each.label, each.kind) for each in speakers.choices("Gone")] == [
        ("auto", "Automatic: the TV, on either HDMI socket", "auto"),
        ("Headphones", "The headphone socket", "headphones"),
        ("vc4hdmi0", "The HDMI0 socket", "hdmi"),
        ("vc4hdmi1", "The HDMI1 socket", "hdmi"),
        ("UACDemoV10", "UACDemoV1.0 (USB)", "usb"),
        ("Gone", "Gone (not plugged in)", "missing"),
    ]


def test_the_test_sound_plays_on_a_speaker_that_was_chosen_in_the_same_frame(room, monkeypatch):
    room.wait()
    played = []
    monkeypatch.setattr(room.outputs.speaker, "play", lambda *_: played.append(room.opened[-1]))
    assert room.outputs.play_test_sound()
    room.choose("Headphones")
    assert played == ["Headphones"]
    room.night.console.context.change_setting("tv", "mute", True)
    assert not room.outputs.play_test_sound()
