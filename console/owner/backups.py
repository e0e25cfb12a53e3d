"""Backing up, restoring and erasing. The last two are made ready here, and happen as the console starts again."""

import tempfile
import time
from asyncio import to_thread
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from msgspec import Struct

from console.backup import disk
from console.backup.contents import MOST_BYTES, Summary
from console.backup.erasing import stage_erase
from console.backup.staging import cancel_restore, stage_restore
from console.backup.writing import write_backup
from console.owner.call import Call
from console.owner.entry import PinGiven
from console.owner.upkeep import require_no_update
from console.rules.game import Refusal, require


class _Ready(Struct):
    address: str
    summary: Summary


def _settings_file(call: Call) -> Path:
    if (path := call.context.preferences.path) is None:
        raise Refusal("no_folder")
    return path


async def backup(call: Call) -> _Ready:
    games = {game.name: game.rules for game in call.console.games}
    where = (call.folder, _settings_file(call), call.context.preferences.format)
    with ExitStack() as on_failure:
        file = on_failure.enter_context(await to_thread(lambda: tempfile.TemporaryFile(dir=disk.scratch_folder())))  # noqa: SIM115
        summary = await to_thread(write_backup, file, *where, games=games, for_browser=True)
        address = call.shared.downloads.offer(time.strftime("tallybox-%Y-%m-%d.zip"), file)
        on_failure.pop_all()
    return _Ready(address, summary)


def _reopen_unless_playing(call: Call) -> bool:
    if not (playing := call.console.playing()):
        call.context.power.end("reopen")
    return not playing


async def restore(call: Call) -> Summary:
    await call.between_games()
    await require_no_update(call)
    where, scratch = (call.folder, _settings_file(call), call.context.preferences.format), disk.scratch_folder()
    with await to_thread(lambda: tempfile.NamedTemporaryFile(prefix="tallybox-", dir=scratch)) as file:
        await call.receive(file, MOST_BYTES, Path(file.name).parent)
        summary = await to_thread(stage_restore, Path(file.name), *where)
    if not await call.on_loop(partial(_reopen_unless_playing, call)):  # one began during the upload
        await to_thread(cancel_restore, call.folder)
        raise Refusal("after_the_game")
    return summary


async def erase(call: Call) -> None:
    """It cannot be undone, so it asks for the PIN once more."""
    pin = (await call.body(PinGiven)).pin
    await call.between_games()
    await require_no_update(call)
    require(not await call.on_loop(lambda: call.context.power.ending), "not_now")
    await to_thread(call.context.pin.check, pin)
    await to_thread(stage_erase, call.folder)
    await call.on_loop(call.context.power.end_to_erase)
