"""The menu's page about the box. Phones are offered none of it."""

from functools import partial

from console.modes.context import Context
from console.modes.menu.mode import Menu
from console.modes.navigation import Navigation
from console.table.prompts import BOX_ONLY, Option, offer
from console.text.words import say


def options(context: Context, menu: Menu, navigation: Navigation, *, playing: bool) -> list[Option]:
    """One line for the menu's first page."""
    owner = offer("box.owner", navigation.invite_owner, BOX_ONLY)

    def confirm() -> tuple[str, list[Option]]:
        shut_down = menu.closing(offer("box.shut_down_yes", partial(context.power.end, "shut_down"), BOX_ONLY))
        title = say("box.shut_down_playing" if playing else "box.shut_down_title")
        return title, [offer("box.shut_down_no", menu.dismiss), shut_down]

    def page() -> tuple[str, list[Option]]:
        wifi = [] if context.wifi.playing else [offer("box.wifi", navigation.set_up_wifi, BOX_ONLY)]
        return say("box.title"), [*wifi, owner, offer("box.shut_down", menu.opening(confirm), BOX_ONLY)]

    if context.power.system:
        return [offer("box.menu_playing" if context.wifi.playing else "box.menu", menu.opening(page), BOX_ONLY)]
    return [] if playing else [owner]
