"""Devices: a small Protocol for each, its real driver and its simulated twin."""
