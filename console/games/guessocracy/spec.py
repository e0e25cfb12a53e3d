"""Guessocracy's kit."""

from console.games.guessocracy.play import fixes, practice
from console.games.guessocracy.play.mode import GuessocracyMode
from console.modes.game.spec import Kit

KIT = Kit(GuessocracyMode, str, (1, 2, 3, 4, 5), fixes.undo_label, fixes.fixes, practice.tip)
