"""Trains the two networks on generated scenes. Needs the `train` extra, and is never imported in play."""
