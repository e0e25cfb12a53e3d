"""Whether two answers are the same word written another way, the same thing in other words, or different."""
