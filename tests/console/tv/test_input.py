"""The window's own events, from keys, a mouse and a touch screen, against what is drawn."""

from dataclasses import replace

import pygame
import pytest

from console.table.inputs import Pick
from console.table.paging import MORE, Pager
from console.table.prompts import Option, Prompt
from console.tv import theme
from console.tv.keyboard import Keyboard
from console.tv.parts import frame, menu
from console.tv.scene import Scene
from tests.night import Night
from tests.parts import SCREENS

SIZE = (960, 720)  # so the scene is halved, with a band of 90 above and below


class Window(Night):
    def __init__(self):
        super().__init__(clumsy=True)
        self._keyboard = Keyboard(self.console.post, self.clock)

    def draw(self):
        frame.compose(scene := Scene(), SCREENS, self.show, None)
        return scene

    def send(self, *events, after=0.6):
        self.wait(after, after)
        for kind, fields in events:
            pygame.event.post(pygame.event.Event(kind, fields))
        assert self._keyboard.pump(self.draw(), typing=self.show.prompt.takes_text)
        self.tick()

    def place_of(self, text):
        x, y = next(each.centre for each in self.draw().actors if each.writing and each.writing.text == text)
        return x / 2, y / 2 + 90

    def click(self, *texts):
        for text in texts:
            self.send(click(self.place_of(text)))


def click(position, button=1):
    return pygame.MOUSEBUTTONDOWN, {"pos": position, "button": button}


def key(code, letter=""):
    return pygame.KEYDOWN, {"key": code, "unicode": letter, "mod": 0}


@pytest.fixture
def window():
    pygame.display.init()
    pygame.display.set_mode(SIZE)
    pygame.event.clear()
    yield Window()
    pygame.display.quit()


def test_clicks_alone_seat_a_guest_name_them_work_the_menu_and_play(window):
    window.click("Free", "Names", "B", "o", "Done", "Menu", "Add a computer player", "Back")
    window.click("Switch to Guess Club", "Start the game", "2", "Play it")
    assert (window.step, list(window.tv.scores)) == ("writing", ["Bo", "Bolt"])


def test_a_double_click_a_right_click_and_a_click_on_nothing_do_no_more(window):
    switch = window.place_of("Switch to Guess Club")
    window.send(click(switch, button=3), click((5, 5)))
    assert window.room.game == "guessocracy"
    window.send(click(switch))
    window.send(click(switch), after=0.2)
    assert window.room.game == "guess-club"


def test_the_wheel_moves_the_mark(window):
    window.send((pygame.MOUSEWHEEL, {"x": 0, "y": -1}))
    assert window.show.cursor == 1


def test_while_a_name_is_typed_keys_are_letters_and_an_input_method_keeps_its_enter(window):
    window.send(key(pygame.K_q, "q"), (pygame.TEXTINPUT, {"text": "q"}))
    window.click("Names")
    for code, letter in ((pygame.K_w, "W"), (pygame.K_SPACE, " "), (pygame.K_1, "1")):
        window.send(key(code, letter), (pygame.TEXTINPUT, {"text": letter}), after=0.1)
    window.send(key(pygame.K_BACKSPACE), (pygame.TEXTEDITING, {"text": "みち", "start": 0, "length": 2}))
    assert window.show.prompt.text == "W みち"
    window.send(key(pygame.K_RETURN), (pygame.TEXTINPUT, {"text": "美智"}))
    window.send(key(pygame.K_RETURN), after=0.1)
    assert [seat.name for seat in window.room.seats.values()] == ["W 美智"]


def test_a_click_on_the_last_entry_turns_a_long_lists_page():
    options = tuple(Option(str(number), "word", print) for number in range(20))
    prompt = Pager().shown(Prompt("list", options, "menu"))
    menu.draw(scene := Scene(), theme.BODY, prompt, cursor=3)
    label = next(each for each in scene.actors if each.writing and each.writing.text != "word")
    assert scene.target_at(label.centre) == Pick(prompt.key, MORE)


@pytest.mark.parametrize(
    ("keyboard", "bare", "named"),
    [
        (True, False, {"LEFT ARROW", "RIGHT ARROW"}),
        (False, True, {"Up", "Down"}),
        (False, False, {"ANY SMALL BUTTON", "ANY LARGE BUTTON"}),
    ],
)
def test_a_misread_die_is_narrowed_down_with_what_the_box_has(night, keyboard, bare, named):
    prompt = Prompt("rings", (Option("id", "A", print, drawing=((0, 0, 9, 9),)),) * 3, "menu", direct=3)
    frame.compose(scene := Scene(), SCREENS, replace(night.show, prompt=prompt, keyboard=keyboard, bare=bare), None)
    assert named <= {actor.writing.text for actor in scene.actors if actor.writing}
