"""Sound. It knows no game and no mode."""
