"""Cards, moves and piles as values, with how they are spelt and said."""
