"""`tallybox deck`: checks a Guess Club deck, and prints its categories."""

import json
from argparse import Namespace

from console.games.guess_club.decks.reading import MAX_BYTES, built_in, read_deck
from console.text import text_files


def run(options: Namespace) -> int:
    path = options.file
    for category in read_deck(text_files.read_bytes(path, MAX_BYTES), str(path)) if path else built_in():
        print(json.dumps({"category": category.name, "examples": category.examples}))
    return 0
