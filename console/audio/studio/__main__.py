"""A studio process: takes one job, and then answers requests until the console has gone."""

import importlib
import os
import sys
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path

_NICENESS = 10


def _stand_back() -> None:
    with suppress(OSError):
        os.nice(_NICENESS)
    # Linux may share the cores out by session first, and this process has a session of its own.
    for name, value in (("autogroup", _NICENESS), ("oom_score_adj", 1000)):
        with suppress(OSError):
            Path("/proc/self", name).write_text(str(value), encoding="ascii")


def serve(connection: Connection) -> None:
    job, options, live = connection.recv()
    if live:
        _stand_back()
    from console.audio.engine import StudioError  # numpy is slow to load, so not before

    try:
        name, make = importlib.import_module(f"console.audio.studio.{job}").start(connection.send, *options)
    except Exception as error:
        connection.send(error if isinstance(error, StudioError) else StudioError("broken", str(error)[:200]))
        return
    connection.send(name)
    while True:
        request = connection.recv()
        try:
            answer = make(request).tobytes()
        except Exception as error:
            answer = StudioError("refused", str(error)[:200])
        connection.send(answer)


if __name__ == "__main__":
    with suppress(EOFError, OSError):
        serve(Connection(int(sys.argv[1])))
