import os
import shutil
from pathlib import Path

import pytest

from tests.browser.test_guessocracy_phones import deal
from tests.browser.webkit import PROGRAMS, webkit
from tests.live import LiveConsole


@pytest.fixture
def safari():
    if not all(map(shutil.which, PROGRAMS)):
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("this test needs WebKit: `sudo apt install webkit2gtk-driver xvfb` on Debian")
    with webkit() as browser:
        yield browser


def test_a_whole_game_is_played_in_webkit(safari):
    with LiveConsole() as live:
        safari.call("/url", {"url": f"http://127.0.0.1:{live.port}/#{live.code}"})
        safari.run("window.faults = []; addEventListener('error', ({ message }) => faults.push(message))")
        safari.type("//label[contains(., 'Your name')]/input", "Ana")
        for label in ("Join", "Sit here", "Start the game"):
            safari.tap(label)
        while live.reach("survey", "over", step=1).stage.name != "over":
            deal(live)
            for size, face in (("large", 1), ("small", 2)):
                safari.click(f"(//div[@class='dial {size}']//label)[{face}]")
            safari.tap("Lock my vote")
            live.until(lambda show: "Ana" in show.stage.board.view.locked)
            if live.reach("reveal", step=1).stage.board.view.number == 1:
                safari.sees("Object!")
                if folder := os.environ.get("TALLYBOX_SHOTS"):
                    (Path(folder) / "phone-webkit.png").write_bytes(safari.screenshot())
                safari.tap("Object!")
                safari.sees("Ana objects!")
            assert live.view.polls["large"].votes["Ana"] == 1
        safari.sees(live.show.stage.title)
        assert safari.run("return [faults, location.hash]") == [[], f"#{live.code}"]
