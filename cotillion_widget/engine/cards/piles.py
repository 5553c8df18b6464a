"""The types and numbers that every part of the engine uses for piles."""

from collections.abc import Sequence

from .card import Card

Pile = tuple[Card, ...]
"""The cards of one pile, bottom first."""
Piles = tuple[Pile, ...]
"""Every pile of a game, in the order of their numbers."""
AnyPiles = Sequence[Pile]

STOCK, WASTE = 0, 1

ENDLESS, ENDLESS_AND_SEEN = -1, -2
"""The redeals that are left where there is no limit, before and after the first redeal."""
