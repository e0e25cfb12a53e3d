"""The console: command line, games, table, journal and TV."""
