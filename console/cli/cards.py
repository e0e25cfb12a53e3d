"""`tallybox cards`: checks a file of rule cards, and prints each as a record holds it."""

import json
from argparse import Namespace

import msgspec

from console.games.guessocracy.cards.reading import MAX_BYTES, built_in, read_cards
from console.text import text_files


def run(options: Namespace) -> int:
    path = options.file
    for card in read_cards(text_files.read_bytes(path, MAX_BYTES), str(path)).cards if path else built_in():
        print(json.dumps(msgspec.to_builtins(card)))
    return 0
