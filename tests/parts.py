"""Parts of the real console that many tests need."""

from console.app.games import specs
from console.app.screens import all_screens
from console.phones.site import Site

SCREENS = all_screens(specs())


def site(games=None):
    return Site({game.name: game.assets for game in games or specs()})
