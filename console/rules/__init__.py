"""What the rules of all games share. Pure: no clock, device, storage or drawing, and chance only from a stored seed."""
