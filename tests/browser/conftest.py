"""Chromium phones against the real server. Set TALLYBOX_SHOTS to a folder to keep pictures of their screens."""

import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

HOST = "tallybox.test"  # not localhost, which browsers would treat as secure
_BROWSERS = (
    *("chromium", "chromium-browser", "google-chrome", "google-chrome-stable"),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
)
_HOW_TO_GET_IT = (
    "the phone tests need Chromium: `sudo apt install chromium` on Debian, `brew install --cask google-chrome` on "
    "macOS, or `.venv/bin/playwright install chromium` anywhere"
)
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        found = next(filter(None, map(shutil.which, (*_BROWSERS, playwright.chromium.executable_path))), None)
        if found is None:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(_HOW_TO_GET_IT)
        rules = f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND"
        chromium = playwright.chromium.launch(executable_path=found, args=[rules, "--no-proxy-server"])
        yield chromium
        chromium.close()


class Phone:
    def __init__(self, browser, port, code, size):
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]}, has_touch=True, is_mobile=True
        )
        self.page, self.width, self.faults = self.context.new_page(), size[0], []
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.goto(f"http://{HOST}:{port}/" + (f"#{code}" if code else ""))

    def button(self, name):
        return self.page.get_by_role("button", name=name).first

    def tap(self, name):
        self.button(name).tap()

    def unfold(self, name):
        self.page.locator("summary", has_text=name).tap()

    def sees(self, text):
        expect(self.page.locator("body")).to_contain_text(text)

    def sit(self, name):
        self.page.get_by_label("Your name").fill(name)
        self.tap("Join")
        self.look("seats", "sit here")
        self.tap("sit here")
        expect(self.page.locator("#me")).to_have_text(name)

    def look(self, screen, text):
        self.sees(text)
        assert self.page.evaluate("document.documentElement.scrollWidth") <= self.width
        if folder := os.environ.get("TALLYBOX_SHOTS"):
            path = Path(folder) / f"phone-{self.width}-{screen}.png"
            if not path.exists():
                self.page.screenshot(path=path, full_page=True)


@pytest.fixture
def phones(browser):
    """Opens phones, the smallest and the largest size by turns."""
    opened = []

    def open_phone(live, *, code=True):
        opened.append(Phone(browser, live.port, live.code if code else None, ((320, 568), (430, 932))[len(opened) % 2]))
        return opened[-1]

    yield open_phone
    for phone in opened:
        phone.context.close()
    assert [fault for phone in opened for fault in phone.faults] == []
