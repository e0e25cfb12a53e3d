import re

from playwright.sync_api import expect

from console.games.guess_club.rules.commands import Pick
from console.games.guessocracy.rules.commands import Die, Rolled, Vote
from console.rules.game import Next
from console.table.room import Seat
from tests.live import LiveConsole
from tests.night import WORKED_DICE
from tests.owner import at_home
from vision.pictures import from_jpeg

_OTHERS = ("<img src=x>", "美智子", "عبد الرحمن")


def play(live, *commands):
    live.call(lambda console: [console.game.table.play(command) for command in commands])


def seat_others(live):
    for name in _OTHERS:
        live.call(lambda console, name=name: (room := console.context.room).put(room.free(6)[0], Seat(name, "buttons")))


def test_a_watcher_votes_and_a_player_takes_home_a_picture_and_a_record(phones):
    with LiveConsole() as live:
        player, watcher, fetched = phones(live), phones(live), []
        player.page.on("request", lambda request: fetched.append(request.url))
        player.sit("Wolfgang Mummery")
        seat_others(live)
        live.call(lambda console: console.flow.start_game())
        for number in range(4):
            play(live, Rolled(tuple(map(Die, WORKED_DICE))))
            if number == 0:
                watcher.tap("1")
                expect(watcher.button("1")).to_have_attribute("aria-pressed", "true")
                watcher.look("ballot", "Play along")
                assert not [url for url in fetched if "extras" in url]
            votes = (Vote(name, 1 + n // 2 * n, 2) for n, name in enumerate(live.view.scores))
            play(live, *votes, Next(), Next())
            if number == 0:
                watcher.look("audience", "1 (the table said 1)")
            play(live, Next())
        expect(watcher.page.locator("#result dd").last).to_have_text("1")

        player.unfold("A picture to take home")
        with player.page.expect_download() as download:
            player.page.get_by_role("link", name="Save the picture").tap()
        assert from_jpeg(download.value.path().read_bytes()).shape[1] == 1080
        assert player.page.locator("#souvenir img").evaluate("image => image.decode().then(() => image.width > 0)")
        player.unfold("My records")
        player.tap("lilac")
        expect(player.page.locator("#badge .badge")).to_have_css("background-color", "rgb(180, 165, 255)")
        player.look("own", "Votes that were right")

        live.call(lambda console: (console.flow.leave_game(), console.context.room.vacate(1)))
        player.look("regular", "Welcome back, Wolfgang Mummery!")
        live.call(lambda console: console.context.guests.remove(console.context.guests.present[1]))
        watcher.sees("has removed this phone")


def test_a_draft_is_sent_by_itself_when_the_time_to_write_is_up(phones):
    with LiveConsole(toml="[guess_club]\nwrite_seconds = 60") as live:
        live.call(lambda console: console.context.room.choose_game("guess-club"))
        (phone := phones(live)).sit("Ana")
        seat_others(live)
        live.call(lambda console: console.flow.start_game())
        live.until(lambda show: show.stage.board.view.card)
        play(live, Pick(0), Next())
        phones(live).look("token", "How many matches")
        phone.page.get_by_label("Answer 3").fill("wombat")
        expect(phone.page.get_by_role("timer")).to_be_visible()
        live.skip(60)
        live.until(lambda show: "Ana" in show.stage.board.view.pads)
        assert live.call(lambda console: console.game.table.view("Ana").pads["Ana"][0].text) == "wombat"


def test_a_phone_becomes_the_remote_of_a_box_with_no_buttons(phones):
    with LiveConsole(system=at_home()) as live:
        phone = phones(live)
        phone.sit("Ana")
        phone.unfold("No buttons?")
        phone.look("remote-offer", "Show a code on the TV")
        phone.tap("Show a code on the TV")
        code = re.search(r"type (\d{6})", " ".join(live.show.notices))[1]
        phone.page.get_by_label("The six digits on the TV").fill(code)
        phone.look("remote-code", "The six digits", translated=False)
        phone.tap("Done")
        phone.tap("Back")
        phone.look("remote", "Watch the TV")
        for key in ("Down", "Down", "Up"):
            phone.page.get_by_role("button", name=key, exact=True).tap()
        live.until(lambda show: show.has_menu and show.cursor == 1)
