"""The sounds, all synthesised here."""
