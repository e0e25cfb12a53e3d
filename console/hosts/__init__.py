"""Hosts run a game in the room: they turn presses into commands, and views into what is shown."""
