"""Puts the parts together, runs the loop, and lists the games."""
