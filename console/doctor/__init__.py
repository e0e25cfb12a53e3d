"""The checks of `tallybox doctor`. They look, and change nothing."""
