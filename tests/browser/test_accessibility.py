"""Large text, and playing without sight or touch. `Phone.look` runs axe-core on every screen that any test meets."""

import os

import pytest
from playwright.sync_api import expect

from console.games.guess_club.rules import commands as do
from console.games.guess_club.rules.category import Category
from console.games.guessocracy.rules.commands import Vote
from console.rules.game import Next
from tests.browser import axe
from tests.browser.test_guessocracy_phones import deal, radio
from tests.browser.test_slips import play, seated
from tests.live import LiveConsole


def press(phone, label):
    phone.button(label).press("Enter")
    expect(phone.page.locator("html.waiting")).to_have_count(0)


def test_axe_core_is_at_work(phones):
    if not axe.source():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("npm could not fetch axe-core")
    with LiveConsole() as live:
        phone = phones(live)
        phone.sees("Your name")
        phone.page.evaluate("document.querySelector('main').append(document.createElement('button'))")
        assert [each.split(":")[0] for each in axe.violations(phone.page)] == ["button-name"]


def test_large_text_is_one_phones_own_and_outlasts_a_reload(phones):
    with LiveConsole() as live:
        ana, ben = phones(live), phones(live)
        ana.tap("Large text")
        ana.page.reload()
        expect(ana.button("Large text")).to_have_attribute("aria-pressed", "true")
        expect(ana.page.locator("body")).to_have_css("font-size", "22.4px")
        expect(ben.page.locator("body")).to_have_css("font-size", "16px")
        ana.sit("Ana")
        ana.tap("Start the game")
        deal(live)
        play(live, *(Vote(name, 1, 1) for name in live.view.scores))
        expect(ana.button("Object!")).to_be_in_viewport(ratio=1)
        ana.tap("Rules")
        ana.tap("Large text")
        expect(ana.page.locator("body")).to_have_css("font-size", "16px")


def test_a_round_of_guessocracy_is_played_by_focus_and_told_in_live_regions(phones):
    with LiveConsole() as live:
        ana = seated(live, phones, "guessocracy", "phone")
        heading, told = ana.page.get_by_role("heading", level=1), ana.page.locator("#told")
        press(ana, "Start the game")
        expect(heading).to_be_focused()
        expect(told).to_have_text("Your score: 3")
        deal(live)
        for dial, face in (("Most", 1), ("Fewest", 2)):
            radio(ana, dial, face).press("Space")
        press(ana, "Lock my vote")
        expect(told).to_have_text("Your vote is locked and hidden.")
        play(live, Vote("Ben", 4, 2), Vote("Cy", 4, 2))
        expect(ana.button("Object!")).to_be_focused()
        expect(ana.page.get_by_role("timer")).to_have_accessible_name("Time left")
        ana.page.keyboard.press("Enter")
        live.until(lambda show: show.stage.board.view.polls["large"].stick)
        # Only news is told, so the clock waits for the phone at each moment that has some.
        live.reach("verdict", step=1)
        live.until(lambda show: not show.stage.board.in_suspense, step=0.25)
        expect(told).to_contain_text("Objected, and was upheld")
        live.reach("standings", step=1)
        expect(told).to_have_text("+1 Voted with the majority")
        press(ana, "Menu")
        expect(heading).to_be_focused()
        expect(heading).to_have_text("Paused")


def test_the_focus_stays_on_a_pad_while_others_move(phones):
    with LiveConsole() as live:
        ana = seated(live, phones, "guess-club", "phone")
        live.call(lambda console: console.flow.start_game())
        play(live, do.Invent(Category("Things in a garden")), Next())
        for number, name in enumerate(("Ana", "Ben", "Cy")):
            play(live, do.Write(name, tuple(f"{word} {number}" for word in "abcdef")))
        play(live, do.Reveal("Ben", 0))
        ana.sees("I have that too")  # her pads are on the page before this one too
        press(ana, "c 0")
        ana.button("c 0").evaluate("node => node.id = 'drawn-before'")
        play(live, do.Claim("Cy", 0))
        expect(ana.page.locator("#drawn-before")).to_have_count(0)
        expect(ana.button("c 0")).to_be_focused()
