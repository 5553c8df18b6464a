"""What a game is, as values: no threads, files or widgets."""
