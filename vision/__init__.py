"""Pixels in, a reading of the dice out. Knows nothing of games, screens or pins."""
