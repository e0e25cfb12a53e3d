from playwright.sync_api import expect

from console.games.guessocracy.rules.commands import Die, KeyDial, Rolled
from console.table.room import Seat
from tests.console.devices.test_bare_pi import pins
from tests.live import LiveConsole
from tests.night import WORKED_DICE

NAMES = ["Wolfgang Mummery", "<img src=x>", "美智子", "عبد الرحمن", "Zoë 🎲", "Late"]


def deal(live):
    live.reach("survey", step=1)
    live.call(lambda console: console.game.table.play(Rolled(tuple(map(Die, WORKED_DICE)))))


def radio(phone, dial, face):
    return phone.page.get_by_role("radiogroup", name=dial).get_by_role("radio", name=str(face))


def turn(phone, dial, face):
    radio(phone, dial, face).locator("..").tap()


def vote(phone, large, small):
    turn(phone, "Most", large)
    turn(phone, "Fewest", small)
    phone.tap("Lock my vote")


def take_stick(phone):
    phone.tap("Object!")


def look(table, screen, text):
    for phone in table[:2]:
        phone.look(screen, text)


def test_six_phones_play_a_whole_game_through_a_reload_a_dropout_and_a_late_arrival(phones):
    with LiveConsole() as live:
        table = [phones(live) for _ in range(5)]
        assert table[0].page.evaluate("isSecureContext") is False
        look(table, "name", "Your name")
        for phone, name in zip(table, NAMES, strict=False):
            phone.sit(name)
        look(table, "lobby", NAMES[4])
        assert table[0].page.locator("img").count() == 0
        table[0].tap("Start the game")

        deal(live)
        turn(table[0], "Most", 4)
        table[0].page.reload()
        table[0].look("dials", "Vote in secret")
        expect(radio(table[0], "Most", 4)).to_be_checked()
        table[1].sees("Vote in secret")
        table[1].set_online(False)
        vote(table[1], 4, 2)
        table.append(phones(live))
        table[5].sit("Late")
        table[5].look("late", "join as soon as")
        vote(table[0], 4, 2)
        table[1].set_online(True)
        look(table, "locked", "locked and hidden")
        for phone in table[2:5]:
            vote(phone, 1 if phone is table[2] else 4, 2)
        look(table, "stick", "Object!")
        take_stick(table[2])
        table[0].sees("美智子 objects!")
        live.reach("verdict", step=1)
        look(table, "verdict", "Objection upheld!")

        for _ in range(5):
            deal(live)
            for phone in table:
                vote(phone, 3, 3)
            live.reach("standings", step=1)
        live.reach("over", step=1)
        look(table, "over", "美智子 wins!")
        assert live.view.scores == dict(zip(NAMES, [14, 14, 20, 14, 14, 13], strict=True))


def test_a_restart_and_a_silently_dead_socket_bring_a_phone_back_to_its_draft(phones, tmp_path):
    with LiveConsole(tmp_path) as live:
        phone = phones(live)
        phone.sit("Ana")
        phone.tap("Start the game")
        deal(live)
        plate = radio(phone, "Most", 2).bounding_box(), radio(phone, "Most", 5).bounding_box()
        phone.page.mouse.move(plate[0]["x"] + 20, plate[0]["y"] + 20)
        phone.page.mouse.down()
        phone.page.mouse.move(plate[1]["x"] + 20, plate[1]["y"] + 20, steps=4)
        phone.page.mouse.up()
    phone.look("offline", "Reconnecting", translated=False)
    with LiveConsole(tmp_path, live.port) as live:
        phone.look("menu", "Paused")
        phone.tap("Play on")
        expect(radio(phone, "Most", 5)).to_be_checked()
        phone.page.evaluate("""() => {
            const send = WebSocket.prototype.send;
            let dead;
            WebSocket.prototype.send = function (text) { if ((dead ??= this) !== this) send.call(this, text); };
        }""")
        turn(phone, "Fewest", 6)
        phone.tap("Lock my vote")
        live.until(lambda show: "Ana" in show.stage.board.view.locked)
        assert live.reach("reveal", step=1).stage.board.view.polls["large"].votes["Ana"] == 5


def test_a_typed_code_a_light_page_and_keying_in_for_a_guest_with_no_phone(phones):
    with LiveConsole() as live:
        table = [phones(live, code=False) for _ in range(2)]
        sizes = table[0].page.evaluate("performance.getEntries().map(entry => entry.transferSize ?? 0)")
        assert 10_000 < sum(sizes) < 150_000
        for phone, name in zip(table, NAMES, strict=False):
            for code in ("AAAAA", live.code.lower()):
                phone.page.get_by_label("The code on the TV").fill(code)
                phone.tap("Join")
                phone.look("code", "That is not the code") if code == "AAAAA" else phone.sit(name)
        live.call(lambda console: console.context.room.put(3, Seat("Cy", "cardboard")))
        table[0].tap("Start the game")
        table[0].tap("Roll")
        live.reach("vote", step=1)
        for phone, face in zip(table, (2, 5), strict=True):
            vote(phone, face, 1)
        table[1].tap("Everybody is ready")
        look(table, "cardboard", "Key in Cy's")
        table[1].tap("2")
        take_stick(table[1])
        live.reach("key_dials", step=1)
        table[0].sees("Fewest")
        table[0].tap("1")
        live.reach("key_counts", step=1)
        look(table, "counts", "How many 1s?")
        assert live.view.polls["large"].votes["Cy"] == 2


def test_the_one_phone_at_a_box_with_no_buttons_objects_for_a_guest_who_calls_out(phones):
    with LiveConsole() as live:
        live.call(lambda console: setattr(console.context.devices, "wiring", pins(live.clock)))
        (phone := phones(live)).sit("Ana")
        for number, name in enumerate(NAMES[:5], 2):
            live.call(lambda console, n=number, name=name: console.context.room.put(n, Seat(name, "cardboard")))
        phone.tap("Start the game")
        deal(live)
        vote(phone, 4, 2)
        phone.tap("Everybody is ready")
        live.call(lambda console: [console.game.table.play(KeyDial(name, "large", 1)) for name in NAMES[:5]])
        phone.look("call-out", "With no phone, call out")
        phone.tap("More time")
        phone.look("who-objects", "Who objects?")
        for label in ("Nobody", "Zoë", "Object!"):
            expect(phone.button(label)).to_be_in_viewport(ratio=1)
        phone.tap("美智子")
        phone.sees("美智子 objects!")
