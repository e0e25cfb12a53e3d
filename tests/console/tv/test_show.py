"""The show in motion: what is seen and heard when."""

import math
from dataclasses import replace
from random import Random

import numpy as np
import pygame
import pytest
from PIL import Image

from console.audio import tunes
from console.games.guessocracy.rules.worth import Worth
from console.table.events import EventFeed
from console.table.inputs import Back
from console.table.paging import MOST_ENTRIES
from console.tv import theme
from console.tv.canvas import Canvas
from console.tv.director import Director
from console.tv.parts import frame
from console.tv.parts.ticker import Ticker
from console.tv.scene import Scene
from tests.console.tv import crowded
from tests.parts import SCREENS

STEP = 0.05


def written(scene, now=math.inf):
    """The lines that are on view."""
    return [
        actor.writing.text
        for actor in scene.actors
        if actor.writing and all(move.motion.pose(now) is not None for move in actor.moves)
    ]


class Viewer:
    def __init__(self):
        self.director, self.clock, self.heard = Director(SCREENS), 0.0, []
        self.feed = EventFeed()

    def watch(self, show, seconds=0.0):
        for _ in range(round(seconds / STEP) + 1):
            self.clock += STEP
            self.director.follow(show, self.clock)
            self.heard += [event.sound for event in (*self.feed.follow(show), *self.director.events) if event.sound]
        return self

    @property
    def reads(self):
        return written(self.director.scene, self.director.now)

    @property
    def at_rest(self):
        return self.director.now >= self.director.rests_at

    def picture(self):
        canvas = Canvas(pygame.Surface((480, 270), 0, 32))
        canvas.paint(self.director.scene, self.director.now)
        return pygame.surfarray.array3d(canvas.surface)


@pytest.fixture
def viewer():
    return Viewer()


@pytest.fixture
def count(night):
    night.play_until_large_reveal()
    night.press("Di", "large")
    night.wait_for("count")
    return night.show


def test_nothing_in_the_count_gives_the_answer_before_its_time(count):
    most_ones, most_sixes = (
        crowded.counting(count, lambda die: Worth(die.face, 1), faces) for faces in ((1,) * 9 + (6,) * 5, (6,) * 14)
    )
    one, other = Viewer().watch(most_ones, 2), Viewer().watch(most_sixes, 2)
    assert (one.picture() == other.picture()).all()
    assert one.heard == other.heard
    assert not [line for line in one.watch(most_ones, 4).reads if line.startswith("Most:")]
    assert sum(sound.startswith("die_") for sound in one.heard) == 14
    assert "Most: 1, on 9 dice." in one.watch(most_ones, 1).reads


def test_the_card_and_then_the_tie_rule_have_their_say_with_time_left_to_read_the_answer(count, viewer):
    show = crowded.counting(count, lambda die: Worth(die.face, die.face != 1))
    assert "drop" in viewer.watch(show, 6.2).heard
    assert "A tie! A tie goes to the higher face." in viewer.watch(show, 1.5).reads
    assert "Most: 4, on 3 dice." in viewer.watch(show, 1).reads
    assert viewer.director.now < 9
    assert viewer.watch(show, 0.3).at_rest


def test_reduced_motion_shows_the_end_at_once(count, viewer):
    assert viewer.watch(replace(count, reduced_motion=True)).at_rest
    assert (viewer.picture() == Viewer().watch(count, 11).picture()).all()


def test_a_pause_holds_the_count_where_it_is(night, count, viewer):
    viewer.watch(count, 4)
    heard = len(viewer.heard)
    night.post(Back())
    viewer.watch(night.show, 20)
    assert len(viewer.heard) <= heard + 1
    night.post(Back())
    viewer.watch(night.show, 8)
    assert viewer.heard == Viewer().watch(count, 12).heard


def test_an_undo_is_silent_and_still_and_the_move_made_again_is_not(night, viewer):
    night.play_until_large_reveal()
    free = night.show
    night.press("Di", "large")
    viewer.watch(free, 3).watch(night.show, 3).heard.clear()
    assert viewer.watch(free).at_rest
    assert viewer.watch(free, 3).heard == []
    assert not viewer.watch(night.show).at_rest
    assert viewer.heard == ["slam"]


def test_a_resumed_game_does_not_replay_its_last_moment(night, count, viewer):
    night.post(Back())
    assert viewer.watch(night.show, 1).watch(count).at_rest
    assert viewer.watch(count, 11).heard == []


def test_chips_fly_once_though_the_payment_stays_on_view(viewer):
    shows = crowded.guess_club("en")
    paid = next(n for n, show in enumerate(shows) if show.stage.name == "paid" and shows[n + 1].stage.name == "turn")
    assert "chip" in viewer.watch(shows[paid], 3.5).heard
    viewer.heard.clear()
    assert viewer.watch(shows[paid + 1], 3).heard == []


def test_nothing_moves_during_the_look(night, viewer):
    night.roll()
    viewer.watch(night.show)
    night.roll()
    assert night.step == "countdown"
    before = viewer.watch(night.show).picture()
    assert viewer.at_rest
    assert before.mean() < 30
    assert (viewer.watch(replace(night.show, notices=("A button is stuck",)), 0.5).picture() == before).all()


def test_every_notice_gets_its_turn_even_if_the_console_drops_it():
    ticker, notices = Ticker(), ("one", "two", "three", "four")
    turns = [ticker.turn(notices if now < 6 else (), now) for now in np.arange(0, 20, 0.5)]
    assert all(sum(turn is not None and turn.text == text for turn in turns) >= 5 for text in notices)
    assert turns[-1] is None


def test_a_new_notice_goes_before_a_standing_one():
    ticker = Ticker()
    ticker.turn(("standing",), 0)
    assert ticker.turn(("new", "standing"), 1).text == "new"
    assert ticker.turn(("new", "standing"), 4).text == "standing"


@pytest.mark.parametrize("others", [(), ("standing",)])
@pytest.mark.parametrize("mended_at", [1, 4, 7, 10])
def test_a_notice_that_has_been_on_show_does_not_come_back_once_it_is_dropped(others, mended_at):
    ticker = Ticker()
    for now in range(mended_at):
        ticker.turn(("no network", *others), now)
    later = {ticker.turn(("on a network", *others), now).text for now in range(mended_at, 30)}
    assert later == {"on a network", *others}


def test_the_menu_always_shows_the_option_under_the_cursor(night):
    night.back()
    option = night.show.prompt.options[0]
    options = tuple(replace(option, label=f"Option {n}") for n in range(MOST_ENTRIES))
    prompt = replace(night.show.prompt, options=options)
    for cursor in range(MOST_ENTRIES):
        frame.compose(scene := Scene(), SCREENS, replace(night.show, prompt=prompt, cursor=cursor), None)
        assert (f"Option {cursor}", 38, theme.INK) in [actor.writing for actor in scene.actors]


def test_painting_only_what_changed_gives_the_same_pixels_as_painting_everything():
    chance, director, clock = Random(1), Director(SCREENS), 0.0
    canvas, whole = (Canvas(pygame.Surface((400, 240), 0, 32)) for _ in range(2))
    for show in crowded.screens("en")[1::3]:
        for _ in range(5):
            clock += chance.uniform(0, 0.7)
            director.follow(show, clock)
            canvas.paint(director.scene, director.now, waited := chance.choice((None, chance.random())))
        whole.forget()
        whole.paint(director.scene, director.now, waited)
        assert (pygame.surfarray.array3d(canvas.surface) == pygame.surfarray.array3d(whole.surface)).all(), (
            show.stage.name
        )
        assert canvas.sprites.pixels < 5 * 400 * 240
    canvas.paint(director.scene, math.inf)
    assert canvas.paint(director.scene, math.inf) == []


def test_every_sound_that_is_asked_for_exists():
    asked = set()
    for show in crowded.screens("en"):
        frame.compose(scene := Scene(at_rest=False), SCREENS, show, None)
        asked |= {name for _, name in scene.sounds} | {event.sound for event in show.stage.events if event.sound}
    assert len(asked) > 20
    assert asked | {"card", "distraction"} <= set(tunes.TUNES)


def test_each_sound_is_its_own_and_neither_clicks_nor_clips():
    waves = [tunes.samples(name).astype(int) for name in tunes.TUNES]
    assert len({wave.tobytes() for wave in waves}) == len(waves)
    assert all(5_000 < abs(wave).max() <= 24_000 and abs(wave[[0, -1]]).max() < 100 for wave in waves)


def test_the_film_is_an_animation_that_ends_on_the_podium(tallybox, tmp_path):
    status, _, _ = tallybox("demo", "--fast", "--game", "guess-club", "--seed", 1, "--film", tmp_path / "club.gif")
    with Image.open(tmp_path / "club.gif") as film:
        film.seek(film.n_frames - 1)
        assert (status, film.n_frames > 50) == (0, True)
        assert abs(np.asarray(film.convert("RGB"), int)[255:275, 380:520] - theme.GOLD).sum(2).min() < 30


def test_a_film_that_cannot_be_written_is_refused_before_the_game(tallybox, tmp_path):
    assert tallybox("demo", "--fast", "--film", tmp_path) == (
        1,
        [],
        f"tallybox: {tmp_path} cannot be written: it is a folder\n",
    )
