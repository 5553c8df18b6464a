"""Small helpers that any layer may use. They know nothing of cards."""
