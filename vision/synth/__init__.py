"""Generated scenes of dice, for training, testing and the simulated tray."""
