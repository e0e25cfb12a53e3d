"""The pages that follow a game."""
