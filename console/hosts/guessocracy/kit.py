"""Guessocracy's kit."""

from console.hosts.guessocracy import fixes, practice
from console.hosts.guessocracy.host import GuessocracyHost
from console.hosts.kit import Kit

KIT = Kit(GuessocracyHost, str, (1, 2, 3, 4, 5), fixes.undo_label, fixes.fixes, practice.tip)
