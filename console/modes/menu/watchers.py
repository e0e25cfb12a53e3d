"""The menu's pages for removing a watcher."""

from functools import partial

from console.modes.context import Context
from console.modes.extras.watchers import name_of, watching
from console.modes.menu.mode import Menu
from console.phones.guests import Guest
from console.table.prompts import Option, offer
from console.text.words import say


def options(context: Context, menu: Menu) -> list[Option]:
    def remove(guest: Guest) -> None:
        context.guests.remove(guest)
        context.audience.drop(guest.phone)

    def confirm(guest: Guest) -> tuple[str, list[Option]]:
        yes = menu.closing(offer("audience.remove_yes", partial(remove, guest)))
        return say("audience.remove_title", name=name_of(context, guest)), [offer("audience.keep", menu.dismiss), yes]

    def page() -> tuple[str, list[Option]]:
        return say("audience.remove"), [
            Option(f"watcher/{guest.phone[:12]}", name_of(context, guest), menu.opening(partial(confirm, guest)))
            for guest in watching(context)
        ]

    return [offer("audience.remove", menu.opening(page))] if watching(context) else []
