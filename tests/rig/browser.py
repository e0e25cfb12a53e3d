"""Guests' phones: Chromium on this computer, which reaches the box through the house's router and its Wi-Fi."""

import shutil
from contextlib import contextmanager

import numpy as np
from playwright.sync_api import expect, sync_playwright

from console.games.guessocracy.rules import tally
from tests.trays import faces
from vision.pictures import to_jpeg
from vision.synth.render import render
from vision.synth.rolls import game_roll

NAMES = ("Ana", "Ben", "Cy")
# An emulated box's clock runs slow, and the page would take that for a dead connection.
_SLOW_TIMERS = """for (const name of ["setTimeout", "setInterval"]) {
    const real = window[name];
    window[name] = (job, ms = 0) => real(job, ms >= 2000 ? ms * %d : ms);
}"""


class Phone:
    def __init__(self, browser, url, patience):
        size, self._ms = {"width": 390, "height": 750}, 60_000 * patience
        context = browser.new_context(viewport=size, has_touch=True, is_mobile=True, locale="en-GB")
        context.set_default_timeout(self._ms)
        context.add_init_script(_SLOW_TIMERS % patience)
        self.page = context.new_page()
        self.page.goto(url)

    def tap(self, name):
        """Taps again if the page or the console takes it for a slip."""
        button = self.page.get_by_role("button", name=name).first
        while True:
            button.wait_for()
            self.page.wait_for_timeout(700)
            button.tap()
            expect(self.page.locator("html.waiting")).to_have_count(0, timeout=self._ms)
            if not self.page.locator("#alert.gentle").count():
                return

    def sees(self, text):
        expect(self.page.locator("body")).to_contain_text(text, use_inner_text=True, timeout=self._ms)

    def sit(self, name):
        self.page.get_by_label("Your name").fill(name)
        self.tap("Join")
        self.tap("Sit here")
        expect(self.page.locator("#me")).to_have_text(name, timeout=self._ms)

    def vote(self, most, fewest):
        for dial, face in (("Most", most), ("Fewest", fewest)):
            self.page.get_by_role("radiogroup", name=dial).get_by_role("radio", name=str(face)).locator("..").tap()
        self.tap("Lock my vote")


@contextmanager
def seated_phones(box, url):
    """Yields three, of which the first is the host."""
    with sync_playwright() as playwright:
        arguments = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server"]
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=arguments)
        phones = [Phone(browser, url, box.patience) for _ in NAMES]
        for phone, name in zip(phones, NAMES, strict=True):
            phone.sit(name)
        yield phones


def play_a_round(box, phones):
    box.note("Three phones play a round, which is counted from a photo")
    scene = game_roll(np.random.default_rng(113), (800, 600), 0.1)
    counts, ana = tally.counted(faces(scene)), phones[0]
    most, fewest = tally.correct("large", counts), tally.correct("small", counts)
    ana.tap("Start the game")
    box.shows("is in the chair")
    box.screenshot("round")
    ana.tap("Roll")
    for phone in phones:
        phone.vote(most if phone is ana else most % 6 + 1, fewest)
    ana.tap("Object!")
    ana.sees("Lift the cloth, and take a photo")
    photo = {"name": "dice.jpg", "mimeType": "image/jpeg", "buffer": to_jpeg(render(scene).pixels)}
    ana.page.locator("input[capture]").set_input_files(photo)
    ana.sees("Objection upheld!")
    box.screenshot("verdict")
    page = box.shows("After round 1")
    assert [int(score) for _, score, _ in page["scores"]] == [5 + counts[most - 1], 4, 4], page
