"""The games. Pure: no clock, device, storage or drawing, and chance only from a stored seed."""
