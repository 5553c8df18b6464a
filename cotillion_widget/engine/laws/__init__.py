"""The laws: how a game is dealt, which moves it allows, and why it refuses the others."""
