"""Lists every mode, and moves between them.

These are all the stacks that there can be, with the mode in charge on the right. The menu opens over any that ends in
the lobby, a game, a practice or a finale, and OwnerInvitation or WifiSetup over a game's menu. The question of
the Wi-Fi's country is a menu too, and can open over any of them. So is a new box's question of its language.

    Lobby
    Lobby, IdleShow
    Lobby, NameEntry
    Lobby, UsbLearning
    Lobby, Wizard
    Lobby, HallOfFame
    Lobby, DiceCounter
    Lobby, WifiSetup
    Lobby, Rotation
    Lobby, Crowning
    Lobby, Wizard, UsbLearning
    Lobby, GameMode
    Lobby, GameMode, Practice
    Lobby, GameMode, Finale
    Lobby, GameMode, Finale, HallOfFame
    Lobby, GameMode, Finale, Rotation
"""

import itertools
import logging
from collections.abc import Callable, Collection, Sequence
from functools import partial

from console.appliance import country_menu
from console.appliance import menu as box_menu
from console.appliance.box import Appliance
from console.appliance.owner_invitation import OwnerInvitation
from console.appliance.wifi_setup import WifiSetup
from console.errors import UserError
from console.modes.context import Context
from console.modes.count.mode import DiceCounter
from console.modes.finale.mode import Finale
from console.modes.game.choice import GameChoice
from console.modes.game.mode import GameMode
from console.modes.game.spec import GameSpec
from console.modes.hall.mode import HallOfFame
from console.modes.idle.mode import DemoGame, IdleShow
from console.modes.lobby.mode import Lobby
from console.modes.lobby.names import NameEntry
from console.modes.lobby.seating import Seating
from console.modes.menu import languages
from console.modes.menu.mode import Menu
from console.modes.menu.top import TopPage
from console.modes.mode import Mode, ModeStack
from console.modes.party import rotation
from console.modes.party.champion import Crowning
from console.modes.practice import Practice
from console.modes.setup import wizard
from console.modes.setup.usb import UsbLearning
from console.rules.amending import Edit
from console.rules.game import Next, Refusal, require
from console.rules.seating import names
from console.storage.journal import Journal
from console.storage.journal_file import StoredGame
from console.table.evening import ending_now, is_long_past
from console.table.faults import Faults
from console.table.paging import Pager
from console.table.prompts import Option, Page, Prompt, go
from console.table.recent_games import RecentGames
from console.table.replay import game_of
from console.table.table import Table
from console.table.timing import Appearance
from console.text.faults import quoted
from console.text.sentence import Sentence
from console.text.words import say

_log = logging.getLogger(__name__)


class Flow:
    """Keeps the stack of modes. It starts, resumes and leaves games, and opens the menu."""

    def __init__(
        self,
        context: Context,
        box: Appliance,
        specs: Sequence[GameSpec],
        journal: Journal,
        faults: Faults,
        appearance: Callable[[], Appearance],
        seeds: Callable[[], int],
    ) -> None:
        self._context, self._box, self._journal, self._faults = context, box, journal, faults
        self._appearance, self._seeds = appearance, seeds
        self.games = GameChoice(specs, context)
        self._lobby = Lobby(context, self.games, self)
        self._stack = ModeStack(self._lobby)
        self.recent = RecentGames(journal.recent(), self._reopen)
        self._result_due = False  # the standings have yet to hear how the game on the table ends
        self._menu_visits = itertools.count()
        self._pager = Pager()
        self._asked_country = False
        self._found_paused = False  # the game is from before this start, and nobody has taken it up yet
        self._quiet: tuple[object, float] = (None, context.clock())  # how the lobby has stood, and since when

    @property
    def in_charge(self) -> Mode:
        return self._stack.top

    @property
    def game(self) -> GameMode | None:
        """The game on the table, which may be over."""
        return self._stack.find(GameMode)  # type: ignore[type-abstract]

    @property
    def playing(self) -> bool:
        return self.game is not None and not self.game.finished

    @property
    def under_way(self) -> bool:
        """Whether people are playing. A game found paused at start-up does not count, so the Wi-Fi can be set up."""
        return self.playing and not self._found_paused

    def _push(self, mode: Mode) -> None:
        _log.info("%s is in charge", type(mode).__name__)
        self._stack.push(mode)

    def _new_table(self, journal: Journal | None) -> Table:
        spec, room = self.games.spec, self._context.room
        players = room.players(room.most_players, spec.on_table)
        setup = self.games.starter.setup(players, room.first(names(players)), self._seeds())
        table = Table.begin(spec.rules, setup, journal, self._context.clock, self._appearance)
        room.hide(())
        return table

    def _reopen(self, stored: StoredGame) -> Table:
        rules = game_of(stored, {name: spec.rules for name, spec in self.games.specs.items()})
        return Table(rules, stored, self._journal, self._context.clock, self._appearance)

    def _put_on(self, table: Table, *, practice: bool = False) -> GameMode:
        game = self.games.starters[table.game.name].mode(table, practice=practice)
        self._stack.pop_to_bottom()
        self._push(game)
        self._result_due = not table.finished
        if not practice:
            self.recent.note(table)
        return game

    def _require_settled_wifi(self) -> None:
        by_phone = any(seat.kind == "phone" for seat in self._context.room.seats.values())
        require(not (by_phone and self._box.wifi.moving), "wifi_busy")

    def start_game(self, *, with_a_person: bool = True) -> None:
        self._require_settled_wifi()
        if with_a_person:
            Seating(self._context, self.games).fill()
        self._put_on(self._new_table(self._journal))

    def next_game(self) -> None:
        self._require_settled_wifi()
        self._context.room.move_up(self._context.room.most_players)
        if rotation.is_due(self._context):
            self._push(rotation.Rotation(self._context, self.start_game))
        else:
            self.start_game()

    def last_game(self) -> GameMode | None:
        """Returns the evening's last finished game, to look at and not to put on the table."""
        table = self.recent.finished
        if table and any(result.game_id == table.id for result in self._context.room.evening):
            return self.games.starters[table.game.name].mode(table, practice=False)
        return None

    def crown_champion(self) -> None:
        self.leave_game()
        self._push(Crowning(self._context))

    def start_practice(self) -> None:
        self._require_settled_wifi()
        Seating(self._context, self.games).fill()
        self._push(Practice(self._put_on(self._new_table(None), practice=True), self.games.spec.tip))

    def _gather_for(self, game: GameMode) -> None:
        room = self._context.room
        room.choose_game(game.table.game.name)
        if not any(room.number_of(name) for name in names(game.players)):  # it was begun in another room
            room.clear()
            Seating(self._context, self.games).seat_all(game.players)

    def resume(self) -> bool:
        """Take up the unfinished game, paused. False if there is none; UserError if it is damaged."""
        stored, room = self._journal.unfinished(), self._context.room
        if stored is None:
            return False
        try:
            game = self._put_on(self._reopen(stored))
        except UserError:
            self._journal.abandon(stored.id)
            raise
        self._gather_for(game)
        room.carry_evening_over()
        self._found_paused = True
        self.open_menu(resuming=True)
        self.settle()
        return True

    def open(self) -> None:
        """Starts with the unfinished game, or the language and set-up on a new box, or else the lobby."""
        try:
            resumed = self.resume()
        except UserError as error:  # it stays in the journal, and a new game can begin
            self._context.devices.troubles.append(str(error))
            resumed = False
        if not resumed and wizard.is_due(self._context):
            self.set_up()
        if not resumed and languages.is_due(self._context, self._journal):
            self._push(languages.FirstLanguage(self.in_charge, self._context, self._menu_visits))

    def take_up(self, table: Table) -> None:
        self._require_settled_wifi()
        table.take_up()
        self._gather_for(self._put_on(table))
        self.open_menu(resuming=True)

    def put_right(self, table: Table, edit: Edit, what: str) -> None:
        room, was_over, in_lobby = self._context.room, table.finished, self.game is None
        table.amend(edit)
        if was_over:
            room.correct_result(table.id, table.view().scores if table.finished else None)
        if in_lobby and not table.finished:
            self.take_up(table)
        else:
            room.choose_game(table.game.name)
            self._put_on(table)  # what the old mode had in hand belongs to the old past
        self._result_due = not (was_over and table.finished)
        self._context.notices.post(say("fix.done", fix=what))

    def show_afresh(self, reworded: Collection[int]) -> None:
        """Closes whatever may still show a forgotten name. `reworded` has the ids of the games that held one."""
        game = self.game
        if game and not game.table.is_stored:
            self.leave_game()
        elif game and (game.finished or game.table.id in reworded):
            self._put_on(game.table)
            if self.playing:
                self.open_menu(resuming=True)
        elif game is None and isinstance(self.in_charge, Menu | HallOfFame | Crowning):
            self._stack.pop()

    def leave_game(self) -> None:
        if game := self.game:
            game.set_paused(True)
            game.table.abandon()
        self._stack.pop_to_bottom()

    def show_hall_of_fame(self) -> None:
        self.close_menu()
        self._push(HallOfFame(self._context))

    def count_dice(self) -> None:
        self.leave_game()
        self._push(DiceCounter(self._context))

    def set_up(self) -> None:
        self.leave_game()
        self._push(wizard.Wizard(self._context, self._box.pin))

    def _box_options(self, menu: Menu) -> list[Option]:
        return box_menu.options(self._box, menu, self.set_up_wifi, self.invite_owner, playing=self.playing)

    def box_notes(self) -> list[str]:
        return self._box.lobby_notes()

    def set_up_wifi(self) -> None:
        if not self.playing:
            self.leave_game()
        self._push(WifiSetup(self._context, self._box.wifi, self._ask_country))

    def _ask_country(self) -> None:
        self._asked_country = True
        self.stir()
        self._push(Menu(self.in_charge, partial(country_menu.first_page, self._box.wifi), self._menu_visits))

    def invite_owner(self) -> None:
        if not self.playing:  # in a game, the menu keeps it paused
            self.close_menu()
        self._push(OwnerInvitation(self._context, self._box))

    def follow_wifi(self) -> None:
        """Between games: asks once for a country that is missing, and has the camera watch for a Wi-Fi code."""
        wifi, top = self._box.wifi, self.in_charge
        waiting = isinstance(top, Lobby | IdleShow | wizard.Wizard) or self._found_paused
        if waiting and wifi.state.needs_country and not self._asked_country:
            self._ask_country()
        asked = isinstance(top, WifiSetup) and wifi.may_join
        wifi.see_codes(self._context.dice_camera.scan(wanted=asked or (waiting and wifi.wants_a_code)))
        if wifi.has_news:
            self.stir()

    def enter_names(self) -> None:
        self._push(NameEntry(self._lobby, self._context))

    def meet_usb_buttons(self) -> None:
        """A button has been pressed on a device that is new to the box."""
        if isinstance(self.in_charge, Lobby | wizard.Wizard):
            self._context.devices.usb.learning = True
        else:
            self._context.notices.post(say("usb.later"))

    @property
    def menu_depth(self) -> int:
        menu = self._stack.find(Menu)
        return menu.depth if menu else 0

    @property
    def may_open_menu(self) -> bool:
        return self.in_charge.allows_menu

    def open_menu(self, *, resuming: bool = False) -> None:
        def first_page(menu: Menu) -> Page:
            practising = self._stack.find(Practice) is not None
            box = partial(self._box_options, menu)
            top = TopPage(
                menu, self._context, self.games, self, self.game, box, practising=practising, resuming=resuming
            )
            return top.page

        self.stir()
        if self.may_open_menu:
            self._push(Menu(self.in_charge, first_page, self._menu_visits))

    def close_menu(self) -> None:
        if isinstance(self.in_charge, Menu):
            self._stack.pop()

    def upload(self, name: str, data: bytes, then: Callable[[Sentence | Refusal], None]) -> None:
        def answer(outcome: Sentence | Refusal) -> None:
            if isinstance(outcome, Sentence):
                self._context.notices.post(say("phone.uploaded", name=quoted(name)))
                self.close_menu()
            then(outcome)

        self.games.starter.upload(name, data, answer)

    def stir(self) -> None:
        """Somebody is about, so the idle show ends, and the wait for it begins again."""
        self._quiet = (self._quiet[0], self._context.clock())
        if isinstance(self.in_charge, IdleShow):
            self._stack.pop()

    def follow_idleness(self, next_game: Callable[[], DemoGame] | None) -> None:
        """Starts the idle show when it is due. With no TV to show it on, there is no `next_game`."""
        context, in_lobby = self._context, isinstance(self.in_charge, Lobby | IdleShow)
        lobby_is, patience = (
            (context.room.seats, context.room.game, context.guests.claimant),
            context.settings.tv.idle_seconds,
        )
        if not (next_game and in_lobby and lobby_is == self._quiet[0]):
            self._quiet = (lobby_is, context.clock())
            self.stir()
        elif self.in_charge is self._lobby and patience and context.clock() - self._quiet[1] >= patience:
            self.stir()  # so that a show that fails is not tried again at once
            self._push(IdleShow(self._lobby, context.clock, next_game))

    def settle(self) -> None:
        """Bring who is in charge, the pause and the names in use up to date with what has happened."""
        self._stack.pop_done()
        if self._context.devices.usb.learning and not self._stack.find(UsbLearning):
            self._push(UsbLearning(self._context))
        if (practice := self._stack.find(Practice)) and practice.over:
            self.leave_game()
            self._context.notices.post(say("practice.over"))
        game, self._found_paused = self.game, self._found_paused and self.menu_depth > 0
        self._context.room.reserved = frozenset(names(game.players) if game and not game.finished else ())
        self._context.room.date_evening(date := self._journal.calendar.now())
        if game is None and is_long_past(self._context.room.evening, date):
            self._context.room.new_evening()
            self._context.waiting.clear()
        if game:
            game.set_paused(self.menu_depth > 0)
            if game.finished and self._result_due:
                table, self._result_due = game.table, False
                self._context.room.note_result(ending_now(table.id, table.game.name, table.view().scores, date))
            if game.finished and self.in_charge is game:
                self._push(Finale(game, self._context, self))

    def recover(self) -> None:
        """Lets the mode in charge recover from a fault in its own code."""
        self.in_charge.recover()
        self._stack.pop_done()

    def prompt(self) -> Prompt | None:
        with self._faults.caught(self.recover):
            prompt = self.in_charge.prompt()
            return prompt and self._pager.shown(prompt.within(self.in_charge.access))
        game = self.game
        if game and self.playing and not self.menu_depth:  # the table can at least move the game on
            return go(f"{game.revision}/fault", "common.go_on", lambda: game.table.play(Next()))
        return None

    def close(self) -> None:
        self._stack.pop_to_bottom()
