"""The buttons, knobs, lamps and camera that are plugged in, and their health."""
