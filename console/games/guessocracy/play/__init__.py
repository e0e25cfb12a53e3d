"""Runs Guessocracy in the room."""
