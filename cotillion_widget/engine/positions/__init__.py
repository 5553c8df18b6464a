"""Positions and players' views, and the ways to get from one to the next."""
