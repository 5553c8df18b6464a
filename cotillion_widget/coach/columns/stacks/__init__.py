"""The search for any game with columns. A state is a tuple of stacks, one for each pile."""
