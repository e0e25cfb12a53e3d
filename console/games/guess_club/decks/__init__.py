"""Guess Club's decks: the one that ships, and those that hosts write."""

from console.games.guess_club.decks.folder import from_folder, store
from console.games.guess_club.decks.reading import built_in, read_deck

__all__ = ["built_in", "from_folder", "read_deck", "store"]
