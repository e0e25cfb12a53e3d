"""The hall of fame: the records of all stored games, and a chart of the dice."""
