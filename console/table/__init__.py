"""The table: its seats, inputs and prompts, what it is shown, and the game in play."""
