"""`tallybox demo`: computer players play one game through the real console."""

import json
import secrets
import sys
import time
from argparse import Namespace
from contextlib import ExitStack, closing
from pathlib import Path

from console.app.console import Console
from console.app.games import rules, settings_format, specs
from console.app.outputs import Outputs
from console.app.screens import all_screens
from console.audio.speaker import Speaker
from console.clock import Clock, SteppedClock
from console.devices.devices import Devices
from console.errors import UsageError, UserError
from console.modes.idle.autopilot import Autopilot
from console.settings import places
from console.storage.journal import Journal
from console.table.room import Room, Seat
from console.text.words import say
from console.tv.display import Display
from console.tv.film import Film
from console.tv.keyboard import Keyboard
from console.tv.shots import Shots
from hardware.photo_tray import PhotoTray
from hardware.simulated_tray import SimulatedTray
from hardware.tray import Tray

_FAST_STEP, _LIVE_STEP = 0.5, 1 / 60
_LAST_LOOK = 5.0


def _tray(photos: Path | None, clock: Clock) -> Tray:
    if photos is None:
        return SimulatedTray(clock)
    try:
        return PhotoTray(photos, clock)
    except OSError as error:
        raise UserError(f"The folder {photos} cannot be read: {error.strerror}") from None


def _window(size: tuple[int, int] | None, opened: ExitStack) -> Display | None:
    display = opened.enter_context(closing(Display(size)))
    display.tend(time.monotonic())
    if not display.working:
        print(f"tallybox: {say('notice.unseen_demo')}", file=sys.stderr)
    return display if display.working else None


def _seat_computers(console: Console, options: Namespace) -> None:
    room = console.context.room
    if not options.resume:
        room.choose_game(options.game)
        for _ in range(options.players):
            room.seat_computer(options.players)
        return
    if not console.flow.resume():
        raise UserError(f"{options.data_dir} holds no unfinished game.")
    for number, seat in room.seats.items():
        room.put(number, Seat(seat.name, "computer"))
    console.flow.close_menu()


def _check(options: Namespace) -> None:
    game = rules()[options.game]
    if options.resume and not options.data_dir:
        raise UsageError("--resume needs --data-dir, the folder that holds the game.")
    if not game.min_players <= options.players <= game.max_players:
        raise UsageError(f"--players must be from {game.min_players} to {game.max_players} for {game.name}.")


def run(options: Namespace) -> int:
    _check(options)
    preferences, stepped = places.load_preferences(settings_format(), options.config).detached(), SteppedClock()
    if options.cards:
        preferences.change("guessocracy", "cards", True)
    clock = stepped if options.fast else time.monotonic
    seed = secrets.randbits(48) if options.seed is None else options.seed
    games, tray = specs(), _tray(options.photos, clock)
    screens = all_screens(games)
    shots = Shots(options.shots, screens, options.size) if options.shots else None
    film = Film(options.film, screens) if options.film else None
    with ExitStack() as opened:
        journal = opened.enter_context(closing(Journal(options.data_dir)))
        room = Room(
            opened.enter_context(closing(Journal(None))), (), list(rules().values())
        )  # the real seats are left as they are
        console = Console(
            games,
            preferences,
            journal,
            Devices(tray, tray),
            clock,
            seeds=lambda: seed,
            threaded=not options.fast,
            room=room,
        )
        opened.callback(console.close)
        display = None if options.fast else _window(options.size, opened)
        speaker = opened.enter_context(closing(Speaker())) if display else None
        outputs = Outputs(console, display, speaker, None, clock)
        keyboard = Keyboard(lambda _: None, clock) if display else None

        def present() -> None:
            show = outputs.present()
            if shots:
                shots.take(show)
            if film:
                film.take(show, console.flow.games.spec.highlights)

        def wait() -> None:
            if isinstance(tray, PhotoTray) and tray.exhausted:
                raise UserError(
                    f"{options.photos} holds no usable roll: no picture in it shows 14 dice that can be counted."
                )
            if keyboard and not keyboard.pump():
                raise UserError("The demo was closed before the game ended.")
            stepped.now += _FAST_STEP
            time.sleep(0 if options.fast else _LIVE_STEP)

        _seat_computers(console, options)
        if not options.resume:
            present()
            console.flow.start_game(with_a_person=False)
        autopilot = Autopilot(console, clock)
        while console.playing:
            console.tick()
            present()
            autopilot.tick()
            wait()
        assert console.game
        print(json.dumps(console.game.table.result()), flush=True)
        ended = clock()
        while keyboard and clock() - ended < _LAST_LOOK and keyboard.pump():
            console.tick()
            present()
            time.sleep(_LIVE_STEP)
    if film:
        film.save()
    return 0
