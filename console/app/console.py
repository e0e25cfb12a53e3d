"""The console: one queue of inputs in, and one Broadcast out. It draws nothing and waits for nothing."""

import itertools
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import replace

from console.app.box_presses import BoxPresses
from console.app.flow import Flow
from console.app.forgetter import Forgetter
from console.app.inbox import Inbox, JudgingClock
from console.app.pace import Pace
from console.appliance.box import Appliance
from console.clock import Clock
from console.devices.camera_health import explained
from console.devices.devices import Devices
from console.devices.usb_layout import UsbLayout
from console.dice.calibration import Calibration
from console.dice.camera import DiceCamera
from console.modes.context import Context
from console.modes.extras.keeper import ExtrasKeeper
from console.modes.extras.regulars import styles
from console.modes.extras.remote import PhoneRemote
from console.modes.game.mode import GameMode
from console.modes.game.spec import GameSpec
from console.modes.idle.autopilot import Autopilot
from console.modes.party.champion import Crowning
from console.phones.date import follow_the_hosts_clock
from console.phones.guests import Guests
from console.phones.hosting import keep_a_host
from console.phones.messages import Outgoing
from console.phones.network import Network
from console.phones.router import PhoneRouter
from console.records.keeper import Records
from console.records.regulars import Regulars
from console.rules.game import Refusal
from console.settings.preferences import Preferences
from console.storage.journal import Journal
from console.storage.worker import AtOnce, DiskThread, Worker, fulfil
from console.table.audience import Audience
from console.table.cursor import Cursor
from console.table.faults import Faults
from console.table.inputs import BoxInput, Callback, CameraFailed, CameraInput, Input
from console.table.notices import Notices
from console.table.press_rule import PressRule
from console.table.prompts import Prompt
from console.table.room import Room
from console.table.show import Broadcast, Invitation, Show, Stage
from console.table.show_queue import SLOW_SECONDS, ShowQueue
from console.table.waiting import WaitingList
from console.text import rude, words
from console.text.words import Language, reason_for, say, speaking
from hardware.cameras.simulated_tray import SimulatedTray
from hardware.system.power import System
from hardware.system.wifi import Wifi

_RETRY_SECONDS = 10.0  # between tries at storing what the disk has refused
_IDLE_PLAYERS = 4


class Console:
    """Puts the parts together. The loop calls `tick` to decide, and then `show` and `for_phones` to present."""

    def __init__(
        self,
        games: Sequence[GameSpec],
        preferences: Preferences,
        journal: Journal,
        devices: Devices,
        clock: Clock,
        *,
        seeds: Callable[[], int],
        threaded: bool,
        room: Room | None = None,
        wifi: Wifi | None = None,
        system: System | None = None,
    ) -> None:
        """Unless it is `threaded`, the camera and the disk work within `tick`, as in tests and `demo --fast`.

        Only an installed box has `wifi` and `system`.
        """
        self.games, self.journal, self._clock, self._seeds, self._threaded = games, journal, clock, seeds, threaded
        self._inbox, self._judging_clock = Inbox(clock), JudgingClock(clock)
        self.stirred = self._inbox.stirred
        self.faults, self.notices = Faults(clock), Notices(clock)
        for game in games:
            words.include(game.assets)
        journal.most_photos = preferences.settings.storage.photos
        disk = self._worker()
        if threaded and journal.folder:  # a thread of its own, so that no move waits for a deck
            journal.write_through(self._worker())
        devices.usb.layout = UsbLayout(journal.folder, disk)
        calibration = Calibration(journal.folder, disk)
        devices.wired_before = calibration.wired
        camera = DiceCamera(devices, self.post, calibration, threaded=threaded)
        room = room or Room(journal, preferences.settings.table.names, [game.rules for game in games])
        regulars, audience, waiting = Regulars(journal), Audience(journal), WaitingList(journal)
        counter = self._worker(needed=journal.folder is not None)
        records = Records(journal, [game.rules for game in games], regulars, counter)
        guests = Guests(
            room,
            self.notices,
            clock,
            lambda phone: audience.knows(phone) or waiting.knows(phone) or bool(regulars.with_phone(phone)),
        )
        self.context = Context(
            preferences,
            room,
            guests,
            devices,
            camera,
            calibration,
            self.notices,
            self._judging_clock,
            journal.folder,
            disk,
            records,
            audience,
            waiting,
        )
        self.appliance = Appliance(self.context, wifi, system, self._worker, clock)
        self._shows = ShowQueue(journal, clock)
        self.flow = Flow(self.context, self.appliance, games, journal, self.faults, self._shows.appearance, seeds)
        self.network = Network(room, self.notices)
        self._presses = PressRule(self._shows.appearance, lambda: preferences.settings.press_guard)
        self._cursor = Cursor()
        self._box = BoxPresses(self.flow, self._cursor, self._presses, clock)
        self._remote = PhoneRemote(self.context, self._box.handle, offered=system is not None)
        self._extras = ExtrasKeeper(self.context, self.network, self._remote, self.flow.last_game)
        self.forgetter = Forgetter(self.context, self.flow, journal, self._extras.forget)
        self._phones = PhoneRouter(
            self.flow, self._extras, room, guests, self.network, self._presses, self.faults, clock
        )
        self.on_screen = False  # whether there is a TV for the idle show to play on
        self._idle_games = itertools.cycle(game.name for game in games)
        self._retried = clock()
        self._waited: float | None = None
        self._pace = Pace()
        self.filter = rude.USUAL  # as it was when the console last looked
        self._broadcast = self._next_broadcast()

    def _worker(self, *, needed: bool = True) -> Worker:
        return DiskThread(self.stirred.set) if self._threaded and needed else AtOnce()

    def close(self, *, wait: bool = True) -> None:
        self.flow.close()
        self.context.disk.close()
        self.context.records.close()
        self.appliance.close()
        self.context.dice_camera.close(wait=wait)

    def post(self, event: Input) -> None:
        """Safe from any thread."""
        self._inbox.post(event)

    @property
    def game(self) -> GameMode | None:
        return self.flow.game

    @property
    def playing(self) -> bool:
        return self.flow.playing

    @property
    def resting(self) -> bool:
        """Whether the last tick decided nothing, so that the Show is as it was."""
        return self._pace.resting

    def awaited_prompt(self) -> Prompt | None:
        """What a game in play is asking, if only an answer can move it on."""
        return self.flow.prompt() if self.game and self.playing and self.game.table.next_due() is None else None

    def tick(self) -> None:
        """Makes one frame's decisions, unless nothing has happened and the console is at rest."""
        with speaking(self.context.settings.tv.language):
            with self.faults.caught():
                self.context.dice_camera.step()
            with self.faults.caught():
                for press in self.context.devices.poll():
                    self.post(press)
            if stirred := self.stirred.is_set():
                self.stirred.clear()
            game = self.game
            self._pace.begin_tick(self._clock(), woken=stirred or bool(game and game.table.is_due))
            if not self._pace.resting:
                with self._filtering():
                    self._decide()

    def _filtering(self) -> AbstractContextManager[None]:
        settings, starters = self.context.settings, self.flow.games.starters.values()
        stricter = settings.table.filter == "standard" and any(starter.for_children for starter in starters)
        level = "family" if stricter else settings.table.filter
        self.filter = rude.Filter(level, settings.tv.language, self.context.room.hidden)
        return rude.filtering(self.filter)

    def _decide(self) -> None:
        """Judges inputs and timers in the order of their own times."""
        with self.faults.caught():
            self.context.disk.collect()
        now = self._clock()
        for event in self._inbox.take(now):
            if self._judging_clock.hold_at(min(event.at, now)):
                self._pass_time()
            with self.faults.caught(self.flow.recover):
                self._handle(event)
            self._settle(by_timer=False)
        self._judging_clock.hold_at(now)
        self._pass_time()
        with self.faults.caught():
            self.appliance.tick(playing=self.flow.under_way, address=self.network.address)
            self.flow.follow_wifi()
        with self.faults.caught():
            self.flow.follow_idleness(self._next_idle_game if self.on_screen else None)
        self._judging_clock.release()
        with self.faults.caught():
            self._store(now)

    def _store(self, now: float) -> None:
        try_again = now - self._retried >= _RETRY_SECONDS
        self._retried = now if try_again else self._retried
        self.journal.tick(try_again=try_again)
        if self.context.devices.button_filter.heard_on_pins:
            self.context.calibration.mark_wired()

    def _pass_time(self) -> None:
        with self.faults.caught(self.flow.recover):
            self.flow.in_charge.tick()
        self._settle(by_timer=True)

    def _settle(self, *, by_timer: bool) -> None:
        with self.faults.caught():
            self.forgetter.follow()
        with self.faults.caught():
            self.flow.settle()
        with self.faults.caught():
            self._extras.follow(self.game, crowning=isinstance(self.flow.in_charge, Crowning))
            keep_a_host(self.context.room, self.context.guests, self.notices, self._clock)
            follow_the_hosts_clock(self.journal.calendar, self.context.guests)
        self._cursor.follow(prompt := self.flow.prompt())
        with self.faults.caught():
            game = self.game
            self._presses.follow(self.flow.in_charge.turn, prompt, game and game.offered_to_phones, by_timer=by_timer)

    def _handle(self, event: Input) -> None:
        try:
            if isinstance(event, BoxInput):
                self._remote.withdraw()
                self._box.handle(event)
            elif isinstance(event, Callback):
                fulfil(event.answer, event.job)
            elif isinstance(event, CameraInput):
                if isinstance(event, CameraFailed):
                    self.notices.post(say("notice.camera", cause=explained(event.error)))
                (self.game or self.flow.in_charge).handle(event)
            else:
                self._phones.handle(event)
        except Refusal as refusal:
            self.notices.post(reason_for(refusal))

    def latest_show(self, language: Language) -> Show:
        """Returns the Show for all that has been decided, whether it is stored or not."""
        settings, address = self.context.settings, self.network.address
        wifi = self.appliance.wifi.for_guests(settings.phones.wifi_name, settings.phones.wifi_password)
        with speaking(language), words.forgiving(self.faults.report):
            prompt, mode = self.flow.prompt(), self.flow.in_charge
            stage, tip, preview = None, "", None
            with self.faults.caught():
                stage, tip, preview = mode.stage(), mode.tip(), mode.preview()
            return Show(
                stage=stage or Stage("fault", "", say("common.product"), say("notice.fault"), None),
                prompt=prompt,
                cursor=self._cursor.place(prompt),
                notices=(*self.context.notices.current(), *self._standing_notices()),
                invitation=Invitation(address, self.context.room.code, wifi) if address else None,
                keyboard=self.context.devices.keys_only,
                bare=self.context.devices.is_bare,
                language=language,
                reduced_motion=settings.tv.reduced_motion,
                large_text=settings.tv.large_text,
                volume=0 if settings.tv.mute else settings.tv.volume,
                tip=tip,
                preview=preview,
                filter=self.filter,
                polls=self.context.audience.polls,
                styles=styles(self.context),
                waiting=self._extras.waiting if mode.shows_queue else (),
                host=next((number for number, seat in self.context.room.seats.items() if seat.host), 0),
            )

    def _next_broadcast(self) -> Broadcast:
        language = self.context.settings.tv.language
        pages: Mapping[int, str] = {}
        with self._filtering():
            latest = self.latest_show(language)
            with self.faults.caught():
                pages = self._phones.write_pages(latest, self.latest_show, at_leisure=self._pace.looking)
        stored = self._shows.offer(Broadcast(latest, pages))
        show = replace(stored.show, too_soon=True) if self._box.just_ignored else stored.show
        if (self._shows.waited or 0) >= SLOW_SECONDS:
            with speaking(language):
                show = replace(show, notices=(say("storage.slow"), *show.notices))
        self._pace.note(show, self._clock())
        return Broadcast(show, stored.pages)

    def show(self) -> Show:
        """Returns what the room may see now, in the TV's language. It reveals no move that is not yet stored."""
        if not self._pace.resting:
            self._broadcast = self._next_broadcast()
        return self._broadcast.show

    def drawn(self) -> None:
        """Notes that the TV has drawn the last Show."""
        self._shows.drawn()

    def waited(self) -> float | None:
        """Returns how much of the wait in the last Show has passed, from 0 to 1."""
        if self._shows.waited is None:  # otherwise the game is ahead of the Show
            self._waited = None
            if game := self.game:
                with self.faults.caught():
                    self._waited = game.table.waited()
        return self._waited

    def for_phones(self) -> list[Outgoing]:
        """Returns the messages to send now, with the pages that go with the last Show."""
        return self._phones.outgoing(self._broadcast.pages, self.context.settings.tv.lag_ms / 1000)

    def _standing_notices(self) -> list[str]:
        journal, devices = self.journal, self.context.devices
        notices = [*self.faults.notices(), *devices.notices(), *self._remote.notices(), *self._phones.notices()]
        notices += self.appliance.notices(playing=self.playing)
        if cause := say("storage.no_answer") if self._shows.gave_up else journal.unsaved_because:
            notices.append(say("storage.unsaved", cause=cause))
        if self.game is None:
            notices += devices.troubles
            notices += [say("storage.set_aside", file=journal.set_aside.name)] if journal.set_aside else []
        return notices

    def _next_idle_game(self) -> "_IdleGame":
        tray, journal, preferences = SimulatedTray(self._clock), Journal(None), self.context.preferences.detached()
        console = Console(
            self.games,
            preferences,
            journal,
            Devices(tray, tray),
            self._clock,
            seeds=self._seeds,
            threaded=self._threaded,
        )
        return _IdleGame(console, journal, next(self._idle_games), self._clock)


class _IdleGame:
    """Computer players at a game, on a console that stores nothing."""

    def __init__(self, console: Console, journal: Journal, game: str, clock: Clock) -> None:
        self._console, self.journal, self._autopilot = console, journal, Autopilot(console, clock)
        room = console.context.room
        room.choose_game(game)
        for _ in range(min(_IDLE_PLAYERS, room.most_players)):
            room.seat_computer(room.most_players)
        console.flow.start_game(with_a_person=False)

    @property
    def playing(self) -> bool:
        return self._console.playing

    def tick(self) -> None:
        self._console.tick()
        self._console.show()
        self._autopilot.tick()

    def stage(self) -> Stage:
        return self._console.latest_show(words.language()).stage

    def close(self) -> None:
        self._console.close(wait=False)
        self.journal.close()
