"""What can be in charge of the console, each with its screens."""
