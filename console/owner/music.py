"""Takes a recording in place of one of the console's pieces, once it has been decoded."""

import os
import tempfile
from asyncio import to_thread
from contextlib import closing
from pathlib import Path, PurePath

from console.audio.engine import Studio, StudioError
from console.audio.music.library import FOLDER, KINDS, MOST_BYTES, own_recordings
from console.owner.call import Call
from console.rules.game import Refusal, require


def files_for(data: Path, piece: str) -> list[Path]:
    return own_recordings(data / FOLDER, piece)


def _check(recording: Path) -> None:
    try:
        with closing(Studio("music")) as studio:
            studio.open()
            studio.make(str(recording))
    except StudioError as error:
        raise Refusal("bad_music", cause=error.cause or error.code) from None


def _put_in_place(draft: Path, descriptor: int, target: Path) -> None:
    _check(draft)
    os.fsync(descriptor)
    draft.replace(target)
    for earlier in set(own_recordings(target.parent, target.stem)) - {target}:
        if not earlier.samefile(target):  # a disk that ignores case
            earlier.unlink()


async def add(call: Call, piece: str, name: str) -> None:
    folder, ending = call.folder / FOLDER, PurePath(name).suffix.lower()
    require(ending in KINDS, "music_kind", kinds=", ".join(KINDS))
    await to_thread(folder.mkdir, exist_ok=True)
    descriptor, draft = await to_thread(tempfile.mkstemp, f"{ending}.new", f".{piece}.", folder)
    try:
        with os.fdopen(descriptor, "wb") as file:
            await call.receive(file, MOST_BYTES, folder)
            await to_thread(_put_in_place, Path(draft), descriptor, folder / f"{piece}{ending}")
    finally:
        await to_thread(Path(draft).unlink, missing_ok=True)
    call.shared.restart_due = True
