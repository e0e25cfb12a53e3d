"""The camera's thread, calibration, and taking a roll of any set of dice."""
