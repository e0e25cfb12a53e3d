"""What goes on beside the game: the audience, the regulars' own pages, a remote, and the picture to take home."""
