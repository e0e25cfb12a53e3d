"""Guess Club: write six secret answers, match the others, and bet on how many matches there will be."""
