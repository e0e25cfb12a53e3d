"""`tallybox history`: prints the stored games as records."""

import json
import sys
from argparse import Namespace
from contextlib import closing

import msgspec

from console import journal, places
from console.errors import UserError
from console.table import replay


def run(options: Namespace) -> int:
    folder, status = places.data_dir(options.data_dir), 0
    if folder.is_file():
        raise UserError(f"{folder} is a file; --data-dir takes a folder.")
    if not (folder / journal.FILE).exists():
        return status
    with closing(journal.Journal(folder, read_only=True)) as stored_games:
        for stored in stored_games.games():
            try:
                game, state = replay(stored)
            except UserError as error:  # one damaged game must not hide the others
                print(f"tallybox: {error}", file=sys.stderr)
                status = 1
            else:
                print(json.dumps(msgspec.to_builtins(game.to_record(state))))
    return status
