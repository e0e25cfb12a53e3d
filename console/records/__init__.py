"""What the box remembers of its players: their records, worked out from the journal, and the regulars."""
