"""Runs Guess Club in the room."""
