"""The TV and the keyboard. It knows no game and no mode."""
