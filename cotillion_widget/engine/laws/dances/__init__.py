"""The dances: games such as Royal Cotillion, in which cards are built on the foundations alone."""
