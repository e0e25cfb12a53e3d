"""Guessocracy: roll, glimpse, vote, object."""
