"""What the console needs from a game, and what all games in play share."""
