"""The console: one queue of inputs in, and one Show out. It draws nothing and waits for nothing."""

import itertools
import queue
import threading
from collections.abc import Callable
from typing import Any

from console import lobby
from console.activity import Activity
from console.calibration import Calibration
from console.clock import Clock
from console.devices import Devices
from console.eye import Eye
from console.games.game import Refusal
from console.games.registry import GAMES
from console.games.seating import names
from console.hosts.host import Host, Venue
from console.hosts.registry import HOSTS
from console.inputs import (
    Back,
    CameraFailed,
    Digit,
    Erase,
    Input,
    PhoneGone,
    PhoneSaid,
    Roll,
    SeatButton,
    Seen,
    Step,
)
from console.journal import Journal
from console.menus import Menus
from console.notices import Notices
from console.phones.desk import Desk
from console.preferences import Preferences
from console.prompts import Option, Prompt, go
from console.room import Room, Seat
from console.shelf import Shelf
from console.show import Invitation, Show
from console.table import Table
from console.words import Language, language, say, speaking

LATE_PRESS = 0.5  # seconds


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
        self._journal, self._clock, self._seeds = journal, clock, seeds
        self._inbox: queue.SimpleQueue[Input] = queue.SimpleQueue()
        self.stirred = threading.Event()  # set by each input, so that the loop need not sleep through one
        folder, self.notices = journal.folder, Notices(clock)
        calibration = Calibration(folder)
        eye = Eye(devices.camera, self.post, calibration, threaded=threaded) if devices.camera else None
        room = room or Room(journal, preferences.settings.table.names)
        shelf = Shelf(folder / "decks" if folder else None, room)
        self.venue = Venue(preferences, room, devices, eye, shelf, calibration, self.notices, folder)
        self.host: Host[Any, Any] | None = None
        self.activity: Activity | None = None
        self.menus = Menus(self.venue, lambda: self.playing, self._menu_extras, self.leave_game)
        self.desk = Desk(self, clock)
        self.address: str | None = None  # where phones can join
        self._asked: tuple[str, float] = ("", 0.0)  # the prompt's key, and since when
        self._cursor, self._typed = 0, ""

    def close(self) -> None:
        if self.venue.eye:
            self.venue.eye.close()

    def post(self, event: Input) -> None:
        """Safe from any thread."""
        self._inbox.put(event)
        self.stirred.set()

    @property
    def playing(self) -> bool:
        return self.host is not None and not self.host.finished

    def start_game(self, *, with_a_person: bool = True) -> None:
        room = self.venue.room
        if with_a_person:
            lobby.fill_seats(self.venue)
        game, host = GAMES[room.game], HOSTS[room.game]
        setup = host.setup(self.venue, room.players(game.max_players, host.on_table), self._seeds())
        self.host = host(Table.begin(game, setup, self._journal, self._clock), self.venue)

    def resume(self) -> bool:
        """Take up the unfinished game, paused. False if there is none."""
        stored = self._journal.unfinished()
        if stored is None:
            return False
        room = self.venue.room
        table: Table[Any, Any] = Table.resume(stored, self._journal, self._clock)
        self.host = HOSTS[stored.game](table, self.venue)
        room.choose_game(stored.game)
        if not any(room.number_of(name) for name in names(self.host.players)):  # it was begun in another room
            room.clear()
            for number, player in enumerate(self.host.players, 1):
                room.put(number, Seat(player.name, "computer" if player.control == "computer" else "buttons"))
        self.menus.open()
        self._settle()
        return True

    def begin(self, activity: Activity) -> None:
        self.menus.close()
        self.activity = activity

    def _end_activity(self) -> None:
        if self.activity:
            self.activity.close()
        self.activity = None

    def leave_game(self) -> None:
        if self.host:
            self.host.set_paused(True)
            self.host.table.abandon()
        self.host = None

    def _menu_extras(self) -> list[Option]:
        return [*self.desk.handovers(), *(self.host.menu_options() if self.host else [])]

    def prompt(self) -> Prompt | None:
        if self.activity:
            return self.activity.prompt()
        if self.menus.is_open:
            return self.menus.prompt()
        if self.host is None:
            return go("lobby", say("lobby.start"), self.start_game)
        if self.host.finished:
            options = (Option(say("menu.again"), self.start_game), Option(say("menu.lobby"), self.leave_game))
            return Prompt(f"{self.host.table.id}/over", options, "row")
        return self.host.prompt()

    def back(self) -> None:
        prompt = self.prompt()
        if prompt and prompt.back:
            prompt.back.action()
        elif self.activity:
            self._end_activity()
        else:
            self.menus.open()

    def _answer(self, event: Input) -> None:
        prompt = self.prompt()
        options = prompt.options if prompt else ()
        match event:
            case Back():
                self.back()
            case Roll(at) if options and at >= self._asked[1]:  # a press cannot answer what was not yet asked
                options[self._cursor % len(options)].action()
            case Step(by) if options:
                self._cursor = (self._cursor + by) % len(options)
            case SeatButton(_, size, at) if options and at >= self._asked[1] - LATE_PRESS:
                self._cursor = (self._cursor + (1 if size == "large" else -1)) % len(options)
            case Digit(value) if prompt:
                self._type(prompt, str(value))
            case Erase() if prompt and prompt.back and prompt.style != "go":
                prompt.back.action()

    def _type(self, prompt: Prompt, digit: str) -> None:
        numbers = ["".join(itertools.takewhile(str.isdecimal, option.label)) for option in prompt.options]
        self._typed = self._typed + digit if prompt.final and self._typed + digit in numbers else digit
        if self._typed in numbers and prompt.style != "menu":
            self._cursor = numbers.index(self._typed)
            if not prompt.final:
                prompt.options[self._cursor].action()

    def _handle(self, event: Input) -> None:
        if isinstance(event, CameraFailed):
            self.notices.post(say("notice.camera", cause=event.cause))
        if isinstance(event, PhoneSaid | PhoneGone):
            self.desk.handle(event)
        elif self.activity:
            if not self.activity.handle(event):
                self._answer(event)
        elif self.menus.is_open and not isinstance(event, Seen | CameraFailed):
            self._answer(event)
        elif self.host is None and isinstance(event, SeatButton):
            if not self.desk.claim(event.seat):
                lobby.press(self.venue, event)
        elif not (self.host and self.host.handle(event)):
            self._answer(event)

    def _settle(self, *, by_timer: bool = False) -> None:
        """Bring the pause, the cursor and the names in use up to date with whatever has just happened."""
        if self.activity and self.activity.done:
            self._end_activity()
        if self.host:
            self.host.set_paused(self.menus.is_open)
        self.venue.room.reserved = frozenset(names(self.host.players) if self.host and self.playing else ())
        prompt = self.prompt()
        if (key := prompt.key if prompt else "") != self._asked[0]:
            # A press meant to skip a wait may come just after the wait ran out, and must not answer the next thing.
            self._asked = (key, self._clock() + (LATE_PRESS if by_timer and self._asked[0] else 0))
            self._cursor, self._typed = prompt.default if prompt else 0, ""

    def tick(self) -> None:
        with speaking(self.venue.settings.tv.language):
            self._tick()

    def _tick(self) -> None:
        self.stirred.clear()
        if self.venue.eye:
            self.venue.eye.step()
        for press in self.venue.devices.poll():
            self._inbox.put(press)
        for _ in range(self._inbox.qsize()):
            try:
                self._handle(self._inbox.get())
            except Refusal as refusal:
                self.notices.post(say(f"refused.{refusal.code}", **refusal.values))
            self._settle()
        if self.activity:
            self.activity.tick()
        elif self.host and not self.menus.is_open:
            self.host.tick()
        self._settle(by_timer=True)

    def show(self, language: Language | None = None) -> Show:
        """In the TV's language, unless another is given."""
        with speaking(language or self.venue.settings.tv.language):
            return self._show()

    def _show(self) -> Show:
        devices, settings = self.venue.devices, self.venue.settings
        in_charge = self.activity or self.host
        stage = in_charge.stage() if in_charge else lobby.stage(self.venue, self.desk.claimant)
        standing = [*devices.notices(), *self.desk.notices(), *(devices.troubles if self.host is None else [])]
        wifi = (settings.phones.wifi_name, settings.phones.wifi_password) if settings.phones.wifi_name else None
        prompt = self.prompt()
        return Show(
            stage=stage,
            prompt=prompt,
            cursor=self._cursor % len(prompt.options) if prompt and prompt.options else 0,
            notices=(*self.notices.current(), *standing),
            invitation=Invitation(self.address, self.venue.room.code, wifi) if self.address else None,
            keyboard=devices.buttons is None,
            language=language(),
            reduced_motion=settings.tv.reduced_motion,
            volume=0 if settings.tv.mute else settings.tv.volume,
        )

    def waited(self) -> float | None:
        return self.host.table.waited() if self.host else None
