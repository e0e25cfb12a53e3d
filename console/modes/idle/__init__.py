"""The show that plays while nobody is about."""
