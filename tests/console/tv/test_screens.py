"""Draws every screen with the most players and the longest words, and checks where the text went.

Set TALLYBOX_SHOTS to a folder to keep the pictures.
"""

import itertools
import os
from pathlib import Path

import numpy as np
import pygame
import pytest

from console.devices import Devices
from console.games.game import Next
from console.games.guess_club import commands as do
from console.games.guess_club.category import Category
from console.inputs import Digit, Roll, SeatButton
from console.tv import fonts, frame, keyboard, speaker, theme
from console.tv.canvas import Canvas
from hardware.buttons import SimulatedButtons
from tests.night import Night
from vision.pictures import to_jpeg
from vision.synth.render import render
from vision.synth.rolls import game_roll

NAMES = [
    "Wolfgang Mummery",
    "<b>x</b>&amp;{0}",
    "長谷川美智子と佐々木健太郎の家族",
    "عبد الرحمن محمود",
    "Κωνσταντινόπολις",
    "प्रियंका 🎲 สมชาย",
    "WWWWWWWWWWWWWWWW",
    "김민준 Zoë שלום",
]
SMALLEST_TEXT = 14  # of 1080; only sixteen of the widest letters come down to this


def guessocracy_shows():
    night = Night(devices=Devices(buttons=SimulatedButtons(lambda: 0), button_seats=6))
    night.console.address = "192.168.100.200:8080"
    night.seat(*NAMES[:5])
    night.seat(NAMES[6], kind="cardboard")
    night.roll()
    for stick, doubted in ((0, [3]), (0, None), (1, []), (None, [])):
        if doubted is None:
            night.roll()
            night.wait_for("vote")
        else:
            night.deal(
                doubted=doubted, photo=to_jpeg(render(game_roll(np.random.default_rng(113), (640, 480), 0.1)).pixels)
            )
        night.vote({name: (1 if n == 0 else 4, n + 1) for n, name in enumerate(NAMES[:5])})
        night.roll()
        for dial in ("large", "small"):
            night.wait_for("key_dials")
            night.type(4)
            if stick is not None:
                night.press(NAMES[stick], dial)
        while night.step != "survey":
            night.type(5, 1, 3, 3, 0, 2) if night.step == "key_counts" else night.roll()
            night.wait(0.5, 0.5)
    for label in ("Seats", NAMES[2]):
        night.back() if label == "Seats" else None
        night.pick(label)
    night.console.menus.close()
    while night.step != "over":
        night.deal()
        night.vote(dict.fromkeys(NAMES[:5], (2, 2)))
        while night.step not in ("survey", "over"):
            night.wait(1, 1)
            night.roll() if night.step not in ("survey", "over") else None
    return night


def long_answer(number):
    return f"{number:02d} Mammoth marshmallow warehouse"[:30]


def guess_club_shows():
    night = Night(toml="[guess_club]\ntrack = 20")
    night.console.address = "192.168.100.200:8080"
    night.room.choose_game("guess-club")
    for name in NAMES:
        night.phone(name)
    night.roll()

    def play(*commands):
        for command in commands:
            night.console.host.table.play(command)
            night.tick()

    night.pick("What counts")
    night.back()
    drawing = ((20, 230, 128, 20, 236, 230, 20, 230), (100, 150), (156, 150))
    for _ in range(3):
        category = Category(
            "Which wonderful things would a wombat want for the weekend?", tuple(map(long_answer, range(6)))
        )
        play(
            do.AllowForms(do.FORMS),
            do.Invent(category),
            do.Reject(),
            do.GiveReferences(tuple(map(long_answer, range(6, 16)))),
        )
        for n, name in enumerate(NAMES):
            play(do.Write(name, (long_answer(0), drawing, *(long_answer(10 * n + pad) for pad in range(2, 6)))))
        for number in (1, 1, 20):
            play(do.Bet(night.tv.active, number))
        play(
            do.Reveal(active := night.tv.active, 0),
            do.Challenge(active, 0, "invalid"),
            do.ShowOfHands("tie"),
            do.ShowOfHands("out"),
            Next(),
            Next(),
        )
        play(
            do.Reveal(active := night.tv.active, 1),
            *(do.Claim(name, 1) for name in NAMES[:7] if name != active),
            Next(),
            Next(),
        )
        while night.step == "turn":
            play(do.Reveal(active := night.tv.active, night.tv.hidden(active)[0]), Next(), Next())
        night.pick("Challenge")
        night.roll()
        night.roll()
        play(do.ShowOfHands("out"))
        while night.tv.challenges:
            play(night.tv.challenges[0], do.ShowOfHands("out"))
        play(Next(), Next())
    return night


@pytest.fixture(scope="module", params=[guessocracy_shows, guess_club_shows])
def shows(request):
    """The first and the last of each kind of screen."""
    kinds = {}
    for _, show in request.param().shown:
        view, prompt = getattr(show.stage.board, "view", None), show.prompt
        details = [len(getattr(view, name, ())) > 6 for name in ("payments", "references")]
        title = show.stage.title if show.stage.name == "verdict" else prompt and prompt.style == "menu" and prompt.title
        revealed = getattr(view, "revealed", None)
        kind = (show.stage.name, title, *details, revealed and (revealed.pad, len(revealed.matches) > 5))
        kinds.setdefault(kind, [show, show])[1] = show
    return request.param.__name__, [
        show for first, last in kinds.values() for show in ([first] if first is last else [first, last])
    ]


def overlap(one, other):
    one, other = one.inset(1, one.height * 0.15), other.inset(1, other.height * 0.15)
    return one.x < other.right and other.x < one.right and one.y < other.bottom and other.y < one.bottom


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)])
def test_text_is_inside_the_margin_legible_and_clear_of_other_text(shows, size):
    game, screens = shows
    canvas, safe, faults = Canvas(pygame.Surface(size)), theme.SAFE.inset(-2, -2), []
    for number, show in enumerate(screens):
        frame.draw(canvas, show)
        if (folder := os.environ.get("TALLYBOX_SHOTS")) and size[0] == 1280:
            pygame.image.save(canvas.surface, str(Path(folder) / f"{game}-{number:02d}-{show.stage.name}.png"))
        for text, box, points in canvas.written:
            if (
                points < SMALLEST_TEXT
                or box.x < safe.x
                or box.y < safe.y
                or box.right > safe.right
                or box.bottom > safe.bottom
            ):
                faults.append((number, text, round(points)))
        faults += [(number, a[0], b[0]) for a, b in itertools.combinations(canvas.written, 2) if overlap(a[1], b[1])]
    assert len(screens) > 20
    assert faults == []


def test_every_letter_of_those_names_has_a_font():
    assert [letter for name in NAMES for letter in name if fonts.file_for(letter) is None] == []


def test_text_contrasts_with_what_it_is_drawn_on():
    def luminance(colour):
        return np.dot(((np.array(colour) / 255 + 0.055) / 1.055) ** 2.4, (0.2126, 0.7152, 0.0722)) + 0.05

    bright = [theme.PAPER, theme.MUTED, theme.GOLD, theme.SKY, theme.GOOD, theme.BAD, *theme.PLAYERS]
    assert min(map(luminance, bright)) / luminance(theme.RAISED) >= 4.5


def test_keys_stand_in_for_the_buttons():
    keys = [(pygame.K_SPACE, " "), (pygame.K_KP4, "4"), (pygame.K_d, "d"), (pygame.K_F1, "")]
    assert [keyboard.translate(*key, 1.0) for key in keys] == [Roll(1.0), Digit(4), SeatButton(3, "small", 1.0), None]


def test_every_cue_has_a_sound_of_its_own(shows):
    assert {show.stage.cue.sound for show in shows[1] if show.stage.cue} <= set(speaker.TUNES)
    assert len({speaker.samples(name).tobytes() for name in speaker.TUNES}) == len(speaker.TUNES)
