"""Guess Club's kit."""

from console.games.guess_club.play import fixes, narration, practice
from console.games.guess_club.play.mode import GuessClubMode
from console.modes.game.spec import Kit

KIT = Kit(
    GuessClubMode, narration.dollars, (10, 20, 30, 50, 100), fixes.undo_label, fixes.fixes, practice.tip, practice.deal
)
