"""Takes one line of JSON from each connection, and answers with one."""

import json
import socket
import threading
import traceback
from contextlib import suppress

from installer.machine import InstallError

from helper.actions import Actions
from helper.refusal import Refusal

_LONGEST = 4096  # bytes
_PATIENCE = 5.0  # seconds, for the request to arrive


def reply(actions: Actions, line: bytes) -> dict[str, object]:
    try:
        request = json.loads(line)
    except (ValueError, RecursionError):
        return {"error": "bad_request"}
    try:
        return {"result": actions.carry_out(request)}
    except Refusal as refusal:
        return {"error": refusal.code, "detail": refusal.detail}
    except (InstallError, OSError) as error:
        return {"error": "failed", "detail": str(error).splitlines()[-1]}
    except Exception as error:  # its own text could quote the request
        traceback.print_tb(error.__traceback__)
        return {"error": "failed", "detail": type(error).__name__}


def _answer(connection: socket.socket, actions: Actions) -> None:
    with suppress(OSError), connection, connection.makefile("rb") as incoming:
        connection.settimeout(_PATIENCE)
        connection.sendall(json.dumps(reply(actions, incoming.readline(_LONGEST))).encode() + b"\n")


def serve(listener: socket.socket, actions: Actions) -> None:
    """Only root and the console's user can open the socket. It returns when the socket is shut down."""
    with suppress(OSError):
        while True:
            threading.Thread(target=_answer, args=(listener.accept()[0], actions), daemon=True).start()
