import re
from importlib.resources import files

from console.games.guessocracy.screens.look import DIAL
from console.tv import theme


def test_a_seat_and_a_dial_have_the_same_colour_on_a_phone_as_on_the_tv():
    style = (files("assets") / "phone" / "style.css").read_text(encoding="utf-8")
    on_phones = re.findall(r"--(?:gold|sky|seat): #(\w{6})", style)
    assert on_phones == [bytes(colour).hex() for colour in (DIAL["large"], DIAL["small"], *theme.PLAYERS)]
