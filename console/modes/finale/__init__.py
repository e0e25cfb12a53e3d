"""After a game: the podium, the story of the scores, the awards, the recap and the evening's standings."""
