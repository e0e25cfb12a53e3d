"""A fresh system boots from a drive that `./run card` prepared. The TV's remote sets it up, and phones play."""

from tests.rig import browser, new_box

CARD = "prepared"


def play(box):
    origin = box.lay_an_uplink()
    box.power_up(new_box.SMALLEST_TV)
    new_box.switch_the_router_on(box)
    for number in (3, 4, 5):
        new_box.tv_says(box, f"now  {number}.", f"step-{number}")
    new_box.it_restarts_by_itself(box)

    box.note("The TV's remote answers set-up")
    box.watch()
    box.until("the call to the TV", box.tv.heard, lambda heard: "ACTIVE_SOURCE" in heard)
    box.shows("Where are the dice?")
    box.screenshot("first-screen")
    if box.console.page()["paused"]:  # by the question of the language, unless that has waited too long
        box.use_the_remote("select")
    box.use_the_remote("down", "down", "down", "select")  # from the Pi's camera to a phone's photo
    box.shows("Set-up is done")
    box.use_the_remote("select")
    box.shows("Guessocracy")
    code = new_box.the_code_on_the_tv(box, "lobby")
    with browser.seated_phones(box, f"{origin}/#{code}") as phones:
        browser.play_a_round(box, phones)
    new_box.it_is_as_imager_and_the_card_asked(box)
