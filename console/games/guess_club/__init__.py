"""Guess Club."""
