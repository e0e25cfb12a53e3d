"""What goes on beside the game: the audience, the regulars' own pages, and the picture to take home."""
