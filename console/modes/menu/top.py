"""The menu's first page, and the submenus on it. Each lists its likeliest entries first."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from console.modes.context import Context
from console.modes.game.choice import GameChoice
from console.modes.game.mode import GameMode
from console.modes.lobby.seating import Seating
from console.modes.menu import settings, watchers
from console.modes.menu.corrections import SHORTCUT, CorrectionPages
from console.modes.menu.mode import Menu
from console.modes.menu.regulars import RegularPages
from console.modes.menu.seats import SeatPages
from console.modes.navigation import Navigation
from console.table.evening import FEWEST_GAMES
from console.table.permissions import May
from console.table.prompts import Option, Prompt, offer
from console.text.words import say


class TopPage:
    def __init__(
        self,
        menu: Menu,
        context: Context,
        games: GameChoice,
        navigation: Navigation,
        game: GameMode | None,
        box_options: Callable[[], list[Option]],
        *,
        practising: bool,
        resuming: bool,
    ) -> None:
        """`game` is the one on the table, which may be over. `box_options` gives the entries about the box itself."""
        self._box_options = box_options
        self._menu, self._context, self._games, self._navigation = menu, context, games, navigation
        self._game, self._practising, self._resuming = game, practising, resuming
        table = game.table if game else navigation.recent.finished
        self._fixes = table and CorrectionPages(
            menu, table, games.specs[table.game.name].corrections, navigation.put_right
        )

    @property
    def _playing(self) -> bool:
        return self._game is not None and not self._game.finished

    def _choose(self, game: str) -> None:
        self._navigation.leave_game()
        self._context.room.choose_game(game)

    def _game_list(self) -> tuple[str, list[Option]]:
        return say("menu.games"), [offer(f"games.{name}", partial(self._choose, name)) for name in self._games.specs]

    def _confirm_end(self) -> tuple[str, list[Option]]:
        end = offer("menu.end_yes", self._navigation.leave_game)
        return say("menu.end_title"), [offer("menu.end_no", self._menu.dismiss), end]

    def _confirm_afresh(self) -> tuple[str, list[Option]]:
        afresh = self._menu.closing(offer("fix.afresh_yes", self._context.room.new_evening))
        return say("fix.afresh_title"), [offer("fix.no", self._menu.dismiss), afresh]

    def _about_this_game(self) -> list[Option]:
        menu, game = self._menu, self._game
        options = [menu.closing(option.within(May.CORRECT)) for option in (game.menu_options() if game else ())]
        if self._practising:
            options.insert(0, offer("practice.skip", self._navigation.leave_game, May.RUN_GAMES))
        elif game and self._fixes:
            options += [*self._fixes.shortcut(), offer("fix.title", menu.opening(self._fixes.page))]
        return options

    def _add_computer(self) -> list[Option]:
        room = self._context.room
        add = offer("menu.add_computer", partial(room.seat_computer, room.most_players), May.MANAGE_PLAYERS)
        return [add] if room.free(room.most_players) else []

    def _players(self) -> list[Option]:
        menu, context = self._menu, self._context
        seating = Seating(context, self._games)
        seats = SeatPages(menu, context.room, seating, in_game=self._playing)
        options = [offer("menu.seats", menu.opening(seats.all)), *(self._add_computer() if self._game else ())]
        managing = watchers.options(context, menu)
        if not self._playing:
            managing = [*RegularPages(menu, context, seating).options(), *managing]
        options += [option.within(May.MANAGE_PLAYERS) for option in managing]
        if not self._playing and context.room.seats:
            options.append(offer("menu.clear", menu.opening(seats.confirm_clear), May.WORK_THE_BOX))
        return options

    def _games_and_decks(self) -> list[Option]:
        menu, navigation, starter, options = self._menu, self._navigation, self._games.starter, []
        if self._game is None and (left := navigation.recent.left):
            take_up, name = partial(navigation.take_up, left), say(f"games.{left.game.name}")
            options.append(offer("fix.take_up", take_up, May.RUN_GAMES, game=name, number=left.view().number))
        chosen = say(f"games.{self._context.room.game}")
        options.append(offer("menu.game", menu.opening(self._game_list), May.RUN_GAMES, game=chosen))
        options += [option.within(May.CHANGE_SETTINGS) for option in starter.options(menu.opening)]
        if self._game is None and starter.upload_limit:
            hint = partial(self._context.notices.post, say("menu.upload_on_phone"))
            options.append(replace(offer("phone.upload", hint, May.CHANGE_SETTINGS), file_bytes=starter.upload_limit))
        return [
            *options,
            offer("practice.start", navigation.start_practice, May.RUN_GAMES),
            offer("count_any.title", navigation.count_dice, May.RUN_GAMES),
        ]

    def _records(self) -> list[Option]:
        menu, context, options = self._menu, self._context, []
        if context.records.figures.counts:
            options.append(offer("hall.title", self._navigation.show_hall_of_fame))
        if len(context.room.evening) >= FEWEST_GAMES:
            options.append(offer("champion.crown", self._navigation.crown_champion, May.RUN_GAMES))
        if self._game is None and self._fixes:
            options.append(offer("fix.last_game", menu.opening(self._fixes.page)))
        if self._game is None and context.room.evening:
            options.append(offer("finale.new_evening", menu.opening(self._confirm_afresh), May.RUN_GAMES))
        return options

    def _settings(self) -> list[Option]:
        set_up = [] if self._playing else [offer("setup.title", self._navigation.set_up, May.WORK_THE_BOX)]
        return [*settings.options(self._context, self._menu), *set_up]

    def page(self) -> Prompt:
        menu, context, playing = self._menu, self._context, self._playing
        options = [offer("menu.resume" if self._game else "menu.done", menu.dismiss)]
        options += [menu.closing(option) for option in context.guests.handovers()]
        options += self._about_this_game() if self._game else self._add_computer()
        options += [option.within(May.CHANGE_SETTINGS) for option in context.devices.menu_options()]
        options += menu.submenu("menu.players", self._players)
        if not playing:
            options += menu.submenu("menu.games_and_decks", self._games_and_decks)
            options += menu.submenu("menu.records", self._records)
        options += menu.submenu("settings.title", self._settings)
        if playing and not self._practising:
            options.append(offer("menu.end", menu.opening(self._confirm_end), May.RUN_GAMES))
        options += self._box_options()
        # Whoever stops the game while a count is on show has most likely seen a misread die.
        marked = [place for place, option in enumerate(options) if option.id == SHORTCUT and not self._resuming]
        title = say("menu.paused" if playing else "menu.title")
        return Prompt("", tuple(options), title=title, default=marked[0] if marked else 0)
