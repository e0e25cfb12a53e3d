"""An evening with a host, and a guest who taps all that is offered and sends all that the host's page can."""

import base64

import pytest
from playwright.sync_api import expect

from console.games.guess_club.rules import commands as club
from console.games.guess_club.rules.category import Category
from console.games.guessocracy.rules.commands import TakeStick, Vote
from console.phones import limits
from console.rules.game import Next
from console.table.room import Seat
from tests.browser.test_guessocracy_phones import deal
from tests.browser.test_slips import play
from tests.live import LiveConsole

# Keeps the page's own socket, its latest page and its refusals. `say` sends an act, and waits for its answer.
_LISTEN_IN = """{
    const send = WebSocket.prototype.send;
    window.refusals = [];
    WebSocket.prototype.send = function (text) {
        if (window.line !== this) this.addEventListener("message", ({data}) => {
            const message = JSON.parse(data);
            if ("ack" in message) window.latest = message;
            if (message.error) refusals.push(message.code);
        });
        window.line = this;
        send.call(this, text);
    };
    window.until = async condition => {
        for (let tries = 0; !condition(); tries++) {
            if (tries > 10000) throw new Error(`never: ${condition}`);
            await new Promise(done => setTimeout(done, 5));
        }
    };
    window.say = async message => {
        const number = latest.ack + 1;
        line.send(JSON.stringify({...message, number}));
        await until(() => latest.ack >= number);
    };
    window.catchUp = async () => {  // an act that does nothing is answered with the page as it is now
        const before = refusals.length;
        await say({say: "choose", turn: "none", option: "none"});
        refusals.length = before;
    };
}"""
DECK = base64.b64encode(b"category\nBottoms\nBurps\n").decode()
HIS_OWN = ("Seat 2: Ben", "Leave the table", "Play on", "Back to the lobby", "Back")  # which he has every right to


class Evening:
    def __init__(self, live, phones, folder):
        self.live, self._folder, self.tapped, self.forged = live, folder, set(), set()
        self.ana, self.ben = phones(live), phones(live)
        for phone, name in ((self.ana, "Ana"), (self.ben, "Ben")):
            phone.context.add_init_script(_LISTEN_IN)
            phone.page.reload()
            phone.sit(name)
        live.call(lambda console: console.context.room.put(3, Seat("Gran", "buttons")))

    def at_stake(self):
        def read(console):
            context, game = console.context, console.game
            kept = context.settings, context.room.seats, context.room.game, context.room.evening
            files = sorted(self._folder.glob("decks/*"))
            return kept, files, context.records.regulars.stored, game and (game.revision, game.scores)

        return self.live.call(read)

    def _options(self, phone):
        prompt = phone.page.evaluate("latest.prompt")
        return {each["option"]: each["label"] for each in prompt["options"]} if prompt else {}

    def _forge(self, **message):
        self.ben.page.evaluate("message => say(message)", message)

    def _copy_the_host(self):
        """Sends each choice that the host's page has and his own has not."""
        for phone in (self.ana, self.ben):
            phone.page.evaluate("catchUp()")
        turn, own = self.live.show.prompt.key, self._options(self.ben)
        for option, label in self._options(self.ana).items():
            if option not in own:
                self._forge(say="choose", turn=turn, option=option, text="Poo")
                self.forged.add(label)
        assert self.live.show.prompt.key == turn

    def _depth(self):
        return self.live.call(lambda console: console.flow.menu_depth)

    def _tap_everything(self):
        """Goes down every way in the menu. Below the third page, the first entry stands for its like."""
        self._copy_the_host()
        depth, options = self._depth(), [each for each in self._options(self.ben).values() if each not in HIS_OWN]
        options.sort(key="Hall of fame".__eq__)  # last, since it closes the menu
        for label in options[: None if depth < 3 else 1]:
            self.ben.page.locator("#prompt").get_by_role("button", name=label, exact=True).first.tap()
            expect(self.ben.page.locator("html.waiting")).to_have_count(0)
            self.tapped.add(label)
            if self._depth() > depth:
                self._tap_everything()
                if not self._depth():
                    return
                self.ben.page.locator("#prompt .back").tap()
                expect(self.ben.page.locator("html.waiting")).to_have_count(0)
            elif label.startswith("More… (1"):
                self._tap_everything()
            elif not self._depth():  # the hall of fame
                self.ben.tap("Back")
                return

    def _follow_the_host(self, *labels):
        for label in labels:
            if label != "Menu" and label not in str(self._options(self.ana)):
                self.ana.tap("More…")
            self.ana.tap(label)
            self._copy_the_host()
        self._close_menu()

    def _close_menu(self):
        self.live.call(lambda console: console.flow.close_menu())
        for phone in (self.ana, self.ben):
            phone.page.evaluate("until(() => !latest.paused)")

    def make_mischief(self, *ways_of_the_host):
        before = self.at_stake()
        if self.live.show.prompt:
            self._copy_the_host()
        self._forge(say="upload", name="ours.csv", data=DECK)
        for number, name in ((1, "Ana"), (3, "Gran")):
            self._forge(say="rename", seat=number, was=name, name="Poo")
            for key in ("forget", "rename"):
                self._forge(say="extra", key=f"{key}/{name}", text="Poo")
        self.ben.tap("Menu")
        self._tap_everything()
        self._close_menu()
        for way in ways_of_the_host:
            self._follow_the_host("Menu", *way)
        assert self.at_stake() == before


@pytest.fixture
def evening(phones, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MESSAGE_BURST", 10_000)  # he is quicker than any child
    with LiveConsole(tmp_path) as live:
        yield Evening(live, phones, tmp_path)


def test_a_mischievous_guest_changes_nothing_all_evening(evening):
    live, ana, ben = evening.live, evening.ana, evening.ben
    ben.look("guest-lobby", "Waiting for Ana, the host.")
    evening.make_mischief(["Settings", "Rules and times"], ["Players", "Seats", "Gran"])

    ana.tap("Start the game")
    for number in range(6):
        deal(live)
        play(live, Vote("Ana", 4, 2), Vote("Gran", 4, 2), Vote("Ben", 1, 2))
        if number == 0:
            play(live, TakeStick("Ben", "large", 500))
            live.reach("count", step=1)
            evening.make_mischief(["End this game"])
        live.reach("standings", step=2)
        play(live, Next())
    live.reach("over", step=1)
    evening.make_mischief(["Players", "Regulars", "Gran", "Forget this player"])

    ana.tap("Back to the lobby")
    ana.tap("Guess Club")
    evening.make_mischief(["Games and decks", "Deck:"])
    ana.tap("Start the game")
    live.until(lambda show: show.stage.name == "category" and show.stage.board.view.card)
    play(live, club.Invent(Category("Things in a garden")), Next())
    evening.make_mischief()

    assert {"Adjust a score", "+$10", "Put the last game right", "Hall of fame"} <= evening.tapped
    assert {"Start the game", "Play again", "Yes, do it", "Yes, forget them"} <= evening.forged
    assert set(ben.page.evaluate("refusals")) == {"host_only", "not_yours", "too_late"}

    for label in ("Menu", "Put something right", "Adjust a score", "Ben", "+$10"):
        ben.tap(label)
    ben.look("asking", "Waiting for Ana, the host.")
    ana.look("asked-to-correct", "Ben $150 to $160")
    ana.tap("Yes, do it")
    assert live.view.scores == {"Ana": 150, "Ben": 160, "Gran": 150}


def test_a_regular_is_renamed_in_a_form_for_a_name_and_leaving_closes_the_menu(evening):
    live, ana, ben = evening.live, evening.ana, evening.ben
    live.call(lambda console: console.context.records.regulars.welcome("Di", None))
    for label in ("Menu", "Players", "Regulars", "Di"):
        ana.tap(label)
    ana.look("regular-menu", "New name")
    ana.page.get_by_label("New name").fill("Diana")
    ana.tap("Change the name")
    assert live.call(lambda console: console.context.records.regulars.stored.regulars[0].name) == "Diana"
    for label in ("Menu", "Leave the table", "Tap again to leave"):
        ben.tap(label)
    ana.sees("Start the game")
