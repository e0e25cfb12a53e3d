"""The console: command line, games, table, journal and TV."""

__version__ = "0.3.0"
