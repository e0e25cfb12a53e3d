"""The menu's first page."""

from functools import partial
from typing import TYPE_CHECKING

from console.app.games import GAMES
from console.app.kits import HOSTS
from console.modes.menu import settings
from console.modes.menu.corrections import CorrectionPages
from console.modes.menu.seats import SeatPages
from console.table.prompts import BOX_ONLY, Option
from console.text.words import say

if TYPE_CHECKING:
    from console.app.console import Console


def _games(console: "Console") -> tuple[str, list[Option]]:
    def choose(game: str) -> None:
        console.leave_game()
        console.context.room.choose_game(game)

    picks = [Option(say(f"games.{name}"), partial(choose, name)) for name in GAMES]
    return say("menu.games"), [console.menus.closing(pick) for pick in picks]


def _confirm_end(console: "Console") -> tuple[str, list[Option]]:
    end = console.menus.closing(Option(say("menu.end_yes"), console.leave_game))
    return say("menu.end_title"), [Option(say("menu.end_no"), console.menus.close), end]


def _about_the_game(console: "Console") -> list[Option]:
    menus, host, context = console.menus, console.host, console.context
    options = [menus.closing(option) for option in (host.menu_options() if host else ())]
    if console.practising:
        options.insert(0, menus.closing(Option(say("practice.skip"), console.leave_game)))
    elif host:
        options.append(menus.to(say("fix.title"), CorrectionPages(menus, host.table, console.put_right).page))
    if not console.playing:
        game = say(f"games.{context.room.game}")
        options.append(menus.to(say("menu.game", game=game), partial(_games, console)))
        options.append(menus.closing(Option(say("practice.start"), console.start_practice)))
        options += HOSTS[context.room.game].lobby_options(context)
    return options


def page(console: "Console") -> tuple[str, list[Option]]:
    menus, context, room, playing = console.menus, console.context, console.context.room, console.playing
    most = GAMES[room.game].max_players
    options = [Option(say("menu.resume" if console.host else "menu.done"), menus.close)]
    options += [menus.closing(option) for option in console.phones.handovers()]
    options += _about_the_game(console)
    if room.free(most):
        options.append(Option(say("menu.add_computer"), partial(room.seat_computer, most)))
    options.append(menus.to(say("menu.seats"), SeatPages(menus, context, in_game=playing).all))
    options.append(menus.to(say("settings.title"), partial(settings.page, context)))
    options += context.devices.menu_options()
    if not playing:
        options.append(Option(say("setup.title"), console.set_up, BOX_ONLY))
    if playing and not console.practising:
        options.append(menus.to(say("menu.end"), partial(_confirm_end, console)))
    if console.host is None and room.evening:
        options.append(menus.closing(Option(say("finale.new_evening"), room.new_evening, BOX_ONLY)))
    if not playing and room.seats:
        options.append(menus.closing(Option(say("menu.clear"), room.clear, BOX_ONLY)))
    return say("menu.paused" if playing else "menu.title"), options
