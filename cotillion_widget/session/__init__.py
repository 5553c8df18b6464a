"""What outlasts a move: the games put aside, autosave, the coach at work, and time."""
