"""The Raspberry Pi installer. It runs before any library is there, so it uses Python's own alone."""
