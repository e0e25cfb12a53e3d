"""Real touches that come twice, late or together, on the smallest screen."""

import pytest
from playwright.sync_api import expect

from console.games.guess_club.rules import commands as do
from console.games.guess_club.rules.category import Category
from console.games.guessocracy.rules.commands import KeyDial, Vote
from console.rules.game import Next
from console.table.room import Seat
from tests.browser.test_guessocracy_phones import deal
from tests.live import LiveConsole

# An event is handled `stall` milliseconds after it happened.
_STILL_CLOCK = """() => {
    Object.assign(window, {now: performance.now(), stall: 0});
    performance.now = () => now + stall;
    Object.defineProperty(Event.prototype, "timeStamp", {get: () => now});
}"""


class Thumb:
    """The page's clock and the console's move only when it says so, so that a busy machine changes no gap."""

    def __init__(self, live, phone):
        self.live, self.phone, self.page = live, phone, phone.page
        self._screen = phone.context.new_cdp_session(phone.page)
        self.page.evaluate(_STILL_CLOCK)
        live.call(lambda console: console.context.preferences.apply("table", "double_press_ms", 500))

    def wait(self, seconds):
        expect(self.page.locator("html.waiting")).to_have_count(0)
        self.live.skip(seconds)
        self.page.evaluate("ms => { window.now += ms }", seconds * 1000)

    def touch(self, kind, *points):
        self._screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": list(points)})

    def place(self, label):
        control, box = self.page.locator("button:visible, summary:visible", has_text=label).first, None
        while not box:  # there is none if the page is redrawn just then
            box = control.bounding_box()
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def tap(self, place):
        self.page.touchscreen.tap(**place)

    def tap_calmly(self, label):
        self.phone.sees(label)
        self.wait(0.6)
        self.tap(place := self.place(label))
        return place

    def tap_twice(self, label, then_sees, gap=0.25):
        place = self.tap_calmly(label)
        self.phone.sees(then_sees)
        self.wait(gap)
        self.tap(place)
        self.wait(0)


def play(live, *commands):
    live.call(lambda console: [console.game.table.play(command) for command in commands])


def seated(live, phones, game, kind):
    """Ana by phone, with Ben and Cy, whose moves the test makes."""
    live.call(lambda console: console.context.room.choose_game(game))
    ana = phones(live)
    ana.sit("Ana")
    for number, name in ((2, "Ben"), (3, "Cy")):
        live.call(lambda console, number=number, name=name: console.context.room.put(number, Seat(name, kind)))
    return ana


@pytest.fixture
def club(phones):
    """At the writing."""
    with LiveConsole() as live:
        thumb = Thumb(live, seated(live, phones, "guess-club", "phone"))
        live.call(lambda console: console.flow.start_game())
        play(live, do.AllowForms(("drawings",)), do.Invent(Category("Things in a garden")), Next())
        thumb.phone.sees("Lock my answers")
        yield live, thumb


def write_all(live):
    words = ("rake", "pond", "Mammoth marshmallow warehouse", "shed", "hose", "gnome")
    play(live, *(do.Write(name, tuple(f"{word}{n}" for word in words)) for n, name in enumerate(("Ana", "Ben", "Cy"))))


def test_guess_club_keeps_its_buttons_in_place_and_a_double_tap_does_one_thing(club):
    live, thumb = club
    write_all(live)
    play(live, do.Reveal("Ben", 0))
    thumb.phone.sees("I have that too")  # her pads are on the page before this one too
    thumb.tap_calmly("pond")
    places = {label: thumb.place(label) for label in ("pond", "I have that too", "Challenge")}
    play(live, do.Claim("Cy", 2), do.Hold())
    thumb.phone.sees("Matched by Cy")
    thumb.wait(7.1)
    thumb.phone.look("claim", "Go on")
    assert {label: thumb.place(label) for label in places} == places
    assert thumb.page.evaluate("document.documentElement.scrollHeight <= innerHeight")

    thumb.tap_twice("Challenge", "is not the same")
    thumb.phone.sees("That tap came too soon")
    thumb.tap(thumb.place("is not the same"))
    thumb.wait(0)
    assert live.view.phase == "match"
    thumb.tap_twice("is not the same", "Different")
    assert (live.view.phase, live.view.voted) == ("dispute", set())
    thumb.tap_twice("Different", "Waiting for Ben and Cy")
    thumb.phone.look("vote", "Vote on your phone")
    play(live, do.Vote("Ben", "out"))
    live.reach("match", step=0.25)
    thumb.phone.look("verdict-of-vote", "Voted 2 to 0")

    play(live, Next(), Next(), do.Bet("Cy", 2))
    thumb.phone.sees("Ana: reveal")
    thumb.wait(1)
    thumb.tap(places["I have that too"])  # long after that window closed
    thumb.tap_twice("Bet $10", "How many matches")
    thumb.tap(thumb.place("13"))
    thumb.wait(0)
    assert (live.view.active, len(live.view.markers)) == ("Ana", 1)
    thumb.tap_twice("13", "Ben: reveal")
    assert [marker.number for marker in live.view.markers] == [2, 13]


def test_a_second_finger_or_a_palm_leaves_no_mark_on_a_drawing(club):
    live, thumb = club
    thumb.tap_calmly("Draw")
    sheet = thumb.page.locator("canvas.sheet").bounding_box()

    def at(finger, x, y, radius=8):
        across, down = sheet["x"] + sheet["width"] * x / 255, sheet["y"] + sheet["width"] * y / 255
        return {"id": finger, "x": across, "y": down, "radiusX": radius, "radiusY": radius}

    def move(*points):
        thumb.touch("Move", *points)
        thumb.page.evaluate("new Promise(requestAnimationFrame)")

    thumb.touch("Start", at(0, 20, 20))
    move(at(0, 60, 20))
    thumb.touch("Start", at(0, 60, 20), at(1, 200, 200))
    move(at(0, 100, 20), at(1, 220, 240))
    thumb.touch("End")
    for radius in (8, 50):  # a knuckle that lies still, and a palm that slides, both before the finger
        thumb.touch("Start", at(0, 200, 200, radius))
        thumb.touch("Start", at(0, 200, 200, radius), at(1, 20, 60))
        move(at(0, 200 + radius // 5, 200, radius), at(1, 20, 60))
        move(at(0, 200 + radius // 5, 200, radius), at(1, 100, 60))
        thumb.touch("End")
    strokes = thumb.page.evaluate("JSON.parse(localStorage.draft).value.drawings[0]")
    assert strokes == [[20, 20, 60, 20, 100, 20], [20, 60, 100, 60], [20, 60, 100, 60]]
    assert live.view.phase == "writing"


def test_a_double_tap_neither_starts_the_game_nor_leaves_the_table(phones):
    with LiveConsole() as live:
        thumb = Thumb(live, phones(live))
        thumb.page.get_by_label("Your name").fill("Ana")
        thumb.tap_twice("Join", "Sit here")
        thumb.tap_twice("Sit here", "You have seat")
        assert live.show.stage.name == "lobby"
        thumb.tap_calmly("Menu")
        thumb.phone.button("Leave the table").scroll_into_view_if_needed()
        thumb.tap_twice("Leave the table", "Tap again to leave", gap=0.4)
        assert live.call(lambda console: len(console.context.room.seats)) == 1
        thumb.tap_calmly("Tap again to leave")
        thumb.phone.sees("you are watching")


def test_each_stick_has_its_name_and_its_place_and_a_fair_press_takes_it_at_once(phones):
    with LiveConsole() as live:
        ana = seated(live, phones, "guessocracy", "computer")
        thumb = Thumb(live, ana)
        live.call(lambda console: console.flow.start_game())
        deal(live)
        play(live, Vote("Ben", 2, 2), Vote("Cy", 2, 2))
        ana.sees("Waiting for Ana")
        for dial in ("Most", "Fewest"):
            ana.page.get_by_role("radiogroup", name=dial).locator(".mark").first.tap()
        thumb.tap_twice("Lock my vote", "Object!", gap=0.3)
        large, small = thumb.place("Large stick"), thumb.place("Small stick")
        assert (live.view.polls["large"].stick, large != small) == (None, True)
        play(live, Next())
        expect(ana.page.locator(".slam.small")).to_be_enabled()
        thumb.wait(0.6)
        thumb.tap(large)
        thumb.wait(0)
        assert live.view.polls["small"].stick is None
        thumb.tap(small)
        ana.sees("Ana objects!")


def test_at_a_cardboard_table_a_phone_that_has_tapped_nothing_takes_the_large_stick_at_once(phones):
    with LiveConsole() as live:
        thumb = Thumb(live, seated(live, phones, "guessocracy", "cardboard"))
        live.call(lambda console: console.flow.start_game())
        deal(live)
        play(live, Vote("Ana", 1, 1))
        thumb.phone.look("locked-with-cardboard", "Everybody is ready")
        change = thumb.place("Change it")
        play(live, Next(), KeyDial("Ben", "large", 4))
        thumb.phone.sees("Key in Cy's")
        thumb.wait(2)
        four = thumb.place("4")
        play(live, KeyDial("Cy", "large", 4))
        thumb.phone.sees("Object!")
        assert change["y"] < thumb.page.locator(".slam.large").bounding_box()["y"] < four["y"]
        thumb.wait(0.3)
        thumb.tap(four)
        thumb.phone.sees("Ana objects!")


def test_a_double_tap_acts_once_though_the_page_stalls_between_the_two(phones):
    with LiveConsole() as live:
        thumb = Thumb(live, seated(live, phones, "guessocracy", "buttons"))
        thumb.tap_calmly("Menu")
        place = thumb.tap_calmly("Leave the table")
        thumb.phone.sees("Tap again to leave")
        thumb.page.evaluate("now += 200; stall = 2000")
        thumb.tap(place)
        thumb.phone.sees("came too soon")
        assert live.call(lambda console: console.context.room.number_of("Ana")) == 1
