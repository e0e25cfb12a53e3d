"""What every game's page has: a language, the rules, tips, cards and long menus."""

from playwright.sync_api import expect

from console.table.prompts import Option, Prompt
from tests.browser.test_guessocracy_phones import deal, radio, turn, vote
from tests.live import LiveConsole


def test_a_phone_speaks_its_browsers_language_until_it_chooses_another(phones):
    with LiveConsole() as live:
        english, japanese = phones(live, locale="is-IS"), phones(live, locale="ja-JP", reduced_motion="no-preference")
        english.sit("Ana")
        japanese.sees("母語話者の確認を受けていません")
        japanese.page.get_by_label("あなたの名前").fill("ana")
        japanese.tap("参加する")
        japanese.sees("「ana」という人はすでにいます。")
        japanese.page.get_by_label("あなたの名前").fill("美智子")
        japanese.tap("English")
        expect(japanese.page.get_by_label("Your name")).to_have_value("美智子")
        japanese.page.reload()
        japanese.sees("Glimpse 14 dice")
        japanese.tap("日本語")
        japanese.tap("参加する")
        japanese.tap("ここに座る")
        japanese.sees("ホストのAnaを待っています。")
        english.tap("Start the game")
        japanese.sees("議長はAna")
        english.sees("Ana is in the chair")
        assert "Bolt" in live.view.scores


def test_the_rules_are_there_for_everybody_and_cost_no_draft(phones):
    with LiveConsole() as live:
        ana, stranger = phones(live), phones(live, code=False)
        stranger.tap("Rules")
        stranger.look("rules", "Follow the crowd")
        stranger.tap("Guess Club")
        stranger.look("club-rules", "Write six answers")
        ana.sit("Ana")
        ana.tap("Start the game")
        deal(live)
        turn(ana, "Most", 3)
        ana.tap("Rules")
        ana.sees("Waiting for Ana")
        expect(ana.button("Lock my vote")).to_be_hidden()
        ana.tap("Back to the game")
        expect(radio(ana, "Most", 3)).to_be_checked()


def test_the_rule_card_shows_and_leaves_the_lock_on_the_smallest_screen(phones):
    with LiveConsole(toml="[guessocracy]\ncards = true") as live:
        ana = phones(live)
        ana.sit("Ana")
        ana.tap("Start the game")
        card = live.until(lambda show: show.stage.board.card).stage.board.card
        ana.look("card", card.text)
        deal(live)
        turn(ana, "Fewest", 2)
        turn(ana, "Most", 5)
        ana.look("card-dials", card.text)
        expect(ana.button("Lock my vote")).to_be_in_viewport(ratio=1)
        ana.tap("Lock my vote")
        live.reach("reveal", step=1)
        ana.look("card-stick", "Object!")
        expect(ana.button("Object!")).to_be_in_viewport(ratio=1)
        ana.look("card-standings", live.reach("standings", step=1).stage.title)
        expect(ana.button("Go on")).to_be_in_viewport(ratio=1)


def test_a_practice_round_of_each_game_is_coached_on_the_phone(phones):
    with LiveConsole() as live:
        ana = phones(live)
        ana.sit("Ana")
        ana.tap("practice round")
        ana.look("practice", live.show.tip)
        deal(live)
        vote(ana, 1, 1)
        ana.look("practice-stick", live.reach("reveal", step=1).tip)
        ana.tap("Menu")
        ana.tap("Skip the practice")
        live.call(lambda console: console.context.room.choose_game("guess-club"))
        ana.sees(live.show.stage.line)  # the game's name is on the other lobby's page too
        ana.tap("practice round")
        ana.look("club-practice", live.reach("turn", step=1).tip)


def test_a_second_way_to_go_on_is_quiet_and_a_long_menu_keeps_its_way_back(phones):
    chosen = []
    options = tuple(Option(str(n), f"Round {n}: Wolfgang objected", lambda n=n: chosen.append(n)) for n in range(1, 31))
    title = "If that die was a 4, the scores change: Wolfgang Mummery 9 → 3, Ana 4 → 11, Ben 0 → 2, Cy 5 → 4."

    def ask(prompt):
        live.call(lambda console: setattr(console.flow, "prompt", lambda: prompt))

    with LiveConsole() as live:
        ana = phones(live)
        ana.sit("Ana")
        ask(Prompt("two", options[:2]))
        expect(ana.button("Round 1")).to_have_class("main")
        expect(ana.button("Round 2")).to_have_class("quiet")
        ask(Prompt("long", options, "menu", title, back=Option("id", "Back", print)))
        ana.look("long-menu", title)
        expect(ana.button("Back")).to_be_in_viewport(ratio=1)
        ana.tap("Round 30")
        assert chosen == [30]


def test_a_half_typed_name_keeps_its_text_and_its_caret_while_the_page_changes(phones):
    with LiveConsole() as live:
        room, ana = live.call(lambda console: console.context.room), phones(live)
        ana.sit("Ana")
        ana.page.locator("#names summary").tap()
        field = ana.page.get_by_placeholder("Ana")
        field.fill("Annbel")
        for _ in range(3):
            ana.page.keyboard.press("ArrowLeft")
        live.call(lambda _: (room.swap(1, 2), room.seat_guest(1, "buttons")))
        expect(ana.page.locator("#names input")).to_have_count(2)
        ana.page.keyboard.type("a")
        expect(field).to_have_value("Annabel")
        live.call(lambda console: console.flow.open_menu())
        expect(field).to_have_count(0)
        live.call(lambda console: console.flow.close_menu())
        field.press("Enter")
        expect(ana.page.locator("#me")).to_have_text("Annabel")
        assert room.number_of("Annabel") == 2
