"""Ways to search any game that is given as a `Space`."""
