"""The console: one queue of inputs in, and one Show out. It draws nothing and waits for nothing."""

import queue
import threading
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from console.app.games import GAMES
from console.app.kits import HOSTS, KITS
from console.clock import Clock
from console.devices.devices import Devices
from console.dice.calibration import Calibration
from console.dice.camera import DiceCamera
from console.errors import UserError
from console.games.guess_club.decks.collection import DeckCollection
from console.modes.finale.mode import Finale
from console.modes.game.mode import Context, GameMode
from console.modes.idle.mode import IdleShow
from console.modes.lobby import seating
from console.modes.menu import top
from console.modes.menu.pages import Menus
from console.modes.mode import Activity
from console.modes.setup import wizard
from console.phones.router import PhoneRouter
from console.rules.amending import Edit
from console.rules.game import Refusal
from console.rules.seating import names
from console.settings.preferences import Preferences
from console.storage.journal import Journal
from console.table.cursor import Cursor
from console.table.inputs import Back, CameraFailed, Input, PhoneGone, PhoneSaid, SeatButton, Seen
from console.table.notices import Notices
from console.table.prompts import Option, Prompt
from console.table.room import Room, Seat
from console.table.show import Invitation, Show, Stage
from console.table.table import Table
from console.text.words import Language, language, say, speaking

_CATCH_UP_SECONDS = 10.0


class Console:
    def __init__(
        self,
        preferences: Preferences,
        journal: Journal,
        devices: Devices,
        clock: Clock,
        *,
        seeds: Callable[[], int],
        threaded: bool,
        room: Room | None = None,
    ) -> None:
        self._journal, self._clock, self._seeds, self._threaded = journal, clock, seeds, threaded
        journal.most_photos = preferences.settings.storage.photos
        self._inbox: queue.SimpleQueue[Input] = queue.SimpleQueue()
        self.stirred = threading.Event()  # set by each input, so that the loop need not sleep through one
        folder, self.notices = journal.folder, Notices(clock)
        calibration = Calibration(folder)
        dice_camera = DiceCamera(devices.camera, self.post, calibration, threaded=threaded) if devices.camera else None
        room = room or Room(journal, preferences.settings.table.names)
        shelf = DeckCollection(folder / "decks" if folder else None, room)
        self.context = Context(preferences, room, devices, dice_camera, shelf, calibration, self.notices, folder)
        self.host: GameMode[Any, Any] | None = None
        self.practising = False
        self.activity: Activity | None = None
        self.menus = Menus(partial(top.page, self))
        self.phones = PhoneRouter(self, clock)
        self.address: str | None = None  # where phones can join
        self.on_screen = False  # whether there is a TV for the idle show to play on
        self._ceremony: Finale | None = None
        self._cursor, self._idle = Cursor(), IdleShow(clock, self._another)
        self._lobby_was: object = None
        self._caught_up = clock()

    def _another(self, journal: Journal, devices: Devices) -> "Console":
        preferences = self.context.preferences.detached()
        return Console(preferences, journal, devices, self._clock, seeds=self._seeds, threaded=self._threaded)

    def close(self) -> None:
        self._idle.wake()
        self._end_activity()
        if self.context.dice_camera:
            self.context.dice_camera.close()

    def post(self, event: Input) -> None:
        """Safe from any thread."""
        self._inbox.put(event)
        self.stirred.set()

    @property
    def playing(self) -> bool:
        return self.host is not None and not self.host.finished

    def _put_on(self, table: Table[Any, Any], context: Context) -> GameMode[Any, Any]:
        self.host, self._ceremony = HOSTS[table.game.name](table, context), None
        return self.host

    def _new_table(self, context: Context, journal: Journal | None) -> Table[Any, Any]:
        game, host = GAMES[context.room.game], HOSTS[context.room.game]
        setup = host.setup(context, context.room.players(game.max_players, host.on_table), self._seeds())
        return Table.begin(game, setup, journal, self._clock)

    def start_game(self, *, with_a_person: bool = True) -> None:
        if with_a_person:
            seating.fill_seats(self.context)
        self._put_on(self._new_table(self.context, self._journal), self.context)

    def start_practice(self) -> None:
        """One coached round that counts for nothing, and is not stored."""
        seating.fill_seats(self.context)
        context = replace(self.context, preferences=self.context.preferences.detached())
        context.preferences.change("guessocracy", "cards", False)
        table = self._new_table(context, None)
        if open_practice := KITS[table.game.name].open_practice:
            open_practice(table)
        self._put_on(table, context)
        self.practising = True

    def resume(self) -> bool:
        """Take up the unfinished game, paused. False if there is none; UserError if it is damaged."""
        stored, room = self._journal.unfinished(), self.context.room
        if stored is None:
            return False
        try:
            host = self._put_on(Table(stored, self._journal, self._clock), self.context)
        except UserError:
            self._journal.abandon(stored.id)
            raise
        room.choose_game(stored.game)
        if not any(room.number_of(name) for name in names(host.players)):  # it was begun in another room
            room.clear()
            for number, player in enumerate(host.players, 1):
                room.put(number, Seat(player.name, "computer" if player.control == "computer" else "buttons"))
        self.menus.open()
        self._settle()
        return True

    def put_right(self, edit: Edit, what: str) -> None:
        assert self.host
        self.host.table.amend(edit)
        self._put_on(self.host.table, self.context)  # what the old host had in hand belongs to the old past
        self.notices.post(say("fix.done", fix=what))

    def leave_game(self) -> None:
        if self.host:
            self.host.set_paused(True)
            self.host.table.abandon()
        self.host, self._ceremony, self.practising = None, None, False

    def begin(self, activity: Activity) -> None:
        self.menus.close()
        self.leave_game()
        self.activity = activity

    def set_up(self) -> None:
        self.begin(wizard.Wizard(self.context, self._clock))

    def open(self) -> None:
        """What a host meets at switch-on: the unfinished game, or set-up on a new box, or else the lobby."""
        try:
            resumed = self.resume()
        except UserError as error:  # it stays in the journal, and a new game can begin
            self.context.devices.troubles.append(str(error))
            resumed = False
        if not resumed and wizard.is_due(self.context):
            self.set_up()

    def _end_activity(self) -> None:
        if self.activity:
            self.activity.close()
        self.activity = None

    @property
    def _in_charge(self) -> Activity | Finale | GameMode[Any, Any] | None:
        return self.activity or self._ceremony or self.host

    def prompt(self) -> Prompt | None:
        if self.menus.is_open and not self.activity:
            return self.menus.prompt()
        if self._in_charge:
            return self._in_charge.prompt()
        return Prompt(
            "lobby", (Option(say("lobby.start"), self.start_game), Option(say("practice.start"), self.start_practice))
        )

    def back(self) -> None:
        prompt = self.prompt()
        if prompt and prompt.back:
            prompt.back.action()
        elif self.activity:
            self._end_activity()
        else:
            self.menus.open()

    def _answer(self, event: Input) -> None:
        if isinstance(event, Back):
            self.back()
        elif prompt := self.prompt():
            self._cursor.answer(prompt, event)

    def _woken_by(self, event: Input) -> bool:
        """Whether the input only ends the idle show. A seat's button also seats its guest."""
        was_running = self._idle.running
        self._idle.wake()
        return was_running and not isinstance(event, SeatButton)

    def _handle(self, event: Input) -> None:
        from_camera = isinstance(event, Seen | CameraFailed)
        if isinstance(event, CameraFailed):
            self.notices.post(say("notice.camera", cause=event.cause))
        if isinstance(event, PhoneSaid | PhoneGone):
            self.phones.handle(event)
        elif not from_camera and self._woken_by(event):
            return
        elif self.activity:
            if not self.activity.handle(event):
                self._answer(event)
        elif self.menus.is_open and not from_camera:
            self._answer(event)
        elif self.host is None and isinstance(event, SeatButton):
            if not self.phones.claim(event.seat):
                seating.press(self.context, event)
        elif not (self.host and self.host.handle(event)):
            self._answer(event)

    def _settle(self, *, by_timer: bool = False) -> None:
        """Bring who is in charge, the pause, the cursor and the names in use up to date with what has happened."""
        if self.activity and self.activity.done:
            self._end_activity()
        if self.practising and self.host and (self.host.finished or self.host.table.view().number > 1):
            self.leave_game()
            self.notices.post(say("practice.over"))
        if self.host:
            self.host.set_paused(self.menus.is_open)
            if self.host.finished and not self._ceremony:
                self._ceremony = Finale(self.host, self.start_game, self.leave_game)
        self.context.room.reserved = frozenset(names(self.host.players) if self.host and self.playing else ())
        self._cursor.follow(self.prompt(), self._clock(), by_timer=by_timer)

    def _tick_idle(self) -> None:
        lobby_is = (self.context.room.seats, self.context.room.game, self.phones.claimant)
        if self._in_charge or self.menus.is_open or not self.on_screen or lobby_is != self._lobby_was:
            self._lobby_was = lobby_is
            self._idle.wake()
        self._idle.tick(self.context.settings.tv.idle_seconds)

    def tick(self) -> None:
        with speaking(self.context.settings.tv.language):
            self._tick()

    def _tick(self) -> None:
        self.stirred.clear()
        if self.context.dice_camera:
            self.context.dice_camera.step()
        for press in self.context.devices.poll():
            self._inbox.put(press)
        for _ in range(self._inbox.qsize()):
            try:
                self._handle(self._inbox.get())
            except Refusal as refusal:
                self.notices.post(say(f"refused.{refusal.code}", **refusal.values))
            self._settle()
        if self._in_charge and (self.activity or not self.menus.is_open):
            self._in_charge.tick()
        self._settle(by_timer=True)
        self._tick_idle()
        if self._clock() - self._caught_up >= _CATCH_UP_SECONDS:
            self._caught_up = self._clock()
            self._journal.catch_up()

    def _standing_notices(self) -> list[str]:
        journal, devices = self._journal, self.context.devices
        notices = [*devices.notices(), *self.phones.notices()]
        if journal.unsaved_because:
            notices.append(say("storage.unsaved", cause=journal.unsaved_because))
        if self.host is None:
            notices += devices.troubles
            notices += [say("storage.set_aside", file=journal.set_aside.name)] if journal.set_aside else []
        return notices

    def _stage(self) -> Stage:
        stage = self._in_charge.stage() if self._in_charge else seating.stage(self.context, self.phones.claimant)
        return replace(stage, corner=say("practice.corner")) if self.practising else stage

    def show(self, language: Language | None = None) -> Show:
        """In the TV's language, unless another is given."""
        with speaking(language or self.context.settings.tv.language):
            return self._show()

    def _show(self) -> Show:
        tv, phones, prompt = self.context.settings.tv, self.context.settings.phones, self.prompt()
        wifi = (phones.wifi_name, phones.wifi_password) if phones.wifi_name else None
        coached = self.host.table if self.host and self.practising else None
        return Show(
            stage=self._stage(),
            prompt=prompt,
            cursor=self._cursor.place(prompt),
            notices=(*self.notices.current(), *self._standing_notices()),
            invitation=Invitation(self.address, self.context.room.code, wifi) if self.address else None,
            keyboard=self.context.devices.buttons is None,
            language=language(),
            reduced_motion=tv.reduced_motion,
            volume=0 if tv.mute else tv.volume,
            tip=KITS[coached.game.name].tip(coached.view()) if coached else "",
            preview=self._idle.stage(),
        )

    def waited(self) -> float | None:
        return self.host.table.waited() if self.host else None
