"""The settings: their file, their checks, and advice on mistakes."""
