"""Data that ships with Tallybox."""
