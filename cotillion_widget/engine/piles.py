"""The types and numbers that every part of the engine uses for piles."""

from collections.abc import Sequence

from .cards import Card

Pile = tuple[Card, ...]
"""The cards of one pile, bottom first."""
Piles = tuple[Pile, ...]
"""Every pile of a game, in the order of their numbers."""
AnyPiles = Sequence[Pile]

Takers = dict[Card | None, tuple[int, ...]]
"""The foundations that need each card, with the default first. It is never changed in place."""

Idleness = tuple[int, int]
"""How many moves in a row have made no progress, and how far the score is below its best."""
FRESH: Idleness = 0, 0

STOCK, WASTE = 0, 1

ENDLESS, ENDLESS_AND_SEEN = -1, -2
"""The redeals that are left where there is no limit, before and after the first redeal."""
