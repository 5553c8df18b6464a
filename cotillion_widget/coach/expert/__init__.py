"""The network that judges Royal Cotillion, and the look-ahead that uses it."""
