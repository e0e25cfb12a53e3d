"""The music: scores in `assets`, the band that plays them, and the player that loops the result."""
