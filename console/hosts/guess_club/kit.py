"""Guess Club's kit."""

from console.hosts.guess_club import fixes, narration, practice
from console.hosts.guess_club.host import GuessClubHost
from console.hosts.kit import Kit

KIT = Kit(
    GuessClubHost, narration.dollars, (10, 20, 30, 50, 100), fixes.undo_label, fixes.fixes, practice.tip, practice.deal
)
