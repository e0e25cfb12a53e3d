"""`tallybox deck`: checks a Guess Club deck, and prints its categories."""

import json
from argparse import Namespace

from console import text_files
from console.decks.reading import MAX_BYTES, built_in, read_deck


def run(options: Namespace) -> int:
    path = options.file
    for category in read_deck(text_files.read_bytes(path, MAX_BYTES), str(path)) if path else built_in():
        print(json.dumps({"category": category.name, "examples": category.examples}))
    return 0
