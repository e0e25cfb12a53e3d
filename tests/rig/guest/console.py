"""What the console shows, as a watcher's phone on the box itself sees it, and what it has stored."""

import json
import sqlite3
from contextlib import closing

from tests.rig.guest import line

_JOURNAL = "file:/var/lib/tallybox/journal.sqlite3?mode=ro"
_watcher = None
ask_as_owner = line.ask_as_owner


def _stored(query):
    with closing(sqlite3.connect(_JOURNAL, uri=True)) as journal:
        return [json.loads(text) for (text,) in journal.execute(query)]


def moves():
    return _stored("SELECT command FROM commands ORDER BY game_id, number")


def watch():
    """False until the console has stored its join code."""
    global _watcher
    for room in _stored("SELECT note FROM notes WHERE name = 'room'"):
        _watcher = line.Line("http://127.0.0.1:8080", room["code"])
        return True
    return False


def page():
    return _watcher.page


def all_that_was_sent():
    return _watcher.heard
