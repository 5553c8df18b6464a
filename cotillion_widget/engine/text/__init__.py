"""Cards, moves and rules in words. It knows them only as text."""
