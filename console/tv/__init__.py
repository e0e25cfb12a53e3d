"""The TV, its speaker and the keyboard: everything that needs pygame."""
