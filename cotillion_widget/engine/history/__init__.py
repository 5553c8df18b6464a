"""The history of a game: its lines, its notes, and the edits that can be made to it."""
