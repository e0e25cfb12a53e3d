"""Backing up all that the console keeps, putting a backup in place, and erasing it all."""
