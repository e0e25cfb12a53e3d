"""`root-helper serve` and `root-helper update`, which systemd's units run."""

import os
import signal
import socket
import sys
from pathlib import Path

from installer.machine import Machine, run_program

from helper import server, update
from helper.actions import Actions

_FIRST_PASSED_SOCKET = 3


def main(arguments: list[str]) -> int | str:
    os.umask(0o022)
    machine = Machine(Path("/"), run_program, dry_run=False)
    if arguments == ["update"]:
        signal.signal(signal.SIGTERM, lambda *_: None)  # the installer gets it too, and must finish rolling back
        return update.carry_out(machine)
    if arguments == ["serve"] and os.environ.get("LISTEN_FDS") == "1":
        server.serve(socket.socket(fileno=_FIRST_PASSED_SOCKET), Actions(machine))
    return "root-helper: This is for systemd to run, as `serve` or `update`."


sys.exit(main(sys.argv[1:]))
