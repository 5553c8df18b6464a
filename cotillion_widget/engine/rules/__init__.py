"""`Rules`, the value that defines a game, and the games that are built in."""
