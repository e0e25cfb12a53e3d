"""Putting things right from a phone."""

from playwright.sync_api import expect

from console.games.guess_club.rules import commands as do
from console.games.guess_club.rules.category import Category
from console.rules.game import Next
from tests.browser.test_slips import play, seated
from tests.live import LiveConsole


def test_a_late_claim_shows_its_owner_their_own_pads_and_drawings(phones):
    with LiveConsole() as live:
        ana = seated(live, phones, "guess-club", "phone")
        live.call(lambda console: console.flow.start_game())
        play(live, do.AllowForms(("drawings",)), do.Invent(Category("Things in a garden")), Next())
        for n, name in enumerate(("Ana", "Ben", "Cy")):
            play(live, do.Write(name, (((20, 20, 230, 60 * n, 40, 220),), *(f"{word} {n}" for word in "abcde"))))
        play(live, do.Reveal("Ben", 0), Next(), Next())
        for label in ("Menu", "Put something right", "Change a match"):
            ana.tap(label)
        expect(ana.page.locator("button.illustrated canvas")).to_have_count(1)
        ana.page.locator("button.illustrated").tap()
        ana.tap("Ana had it too")
        ana.look("late-claim", "“e 0”", translated=False)
        ana.page.locator("button.illustrated").tap()
        ana.tap("Yes, do it")
        ana.sees("Cy: reveal a pad")
        assert (live.view.token, live.view.hidden("Ana")) == (1, [1, 2, 3, 4, 5])
