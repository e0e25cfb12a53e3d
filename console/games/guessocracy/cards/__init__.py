"""Guessocracy's rule cards: those that ship, and those that owners write."""

from console.games.guessocracy.cards.folder import faults, in_play
from console.games.guessocracy.cards.reading import built_in, read_cards

__all__ = ["built_in", "faults", "in_play", "read_cards"]
