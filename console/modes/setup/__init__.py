"""Set-up on the TV: a wizard, and one module for each of its steps."""
