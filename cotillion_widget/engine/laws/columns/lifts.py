"""Which of a column's cards may be lifted together, and how many there is room to move."""

import sys
from functools import lru_cache

from ...cards.card import FACE_UP, Card
from ...cards.piles import AnyPiles, Pile
from ..numbering import Numbering
from .tables import ColumnTables

Lift = tuple[Card, int, Card | None]
"""The lowest of some cards that move together, how many they are, and the card under them."""


def free_length(family: ColumnTables, cards: Pile) -> int:
    """Return how many of a column's top cards may be lifted together, given enough room."""
    if not cards or family.rules.lift == "one":
        return min(len(cards), 1)
    if family.rules.lift == "any":
        return sum(card not in FACE_UP for card in cards)
    height, joins = len(cards) - 1, family.joins
    while height > 0 and cards[height] in joins.get(cards[height - 1], ()):
        height -= 1
    return len(cards) - height


@lru_cache(maxsize=1024)  # A move changes two columns at most.
def lifts_of(family: ColumnTables, cards: Pile) -> tuple[Lift, ...]:
    """Return each way to lift cards off a column, the most cards first."""
    size = len(cards)
    heights = range(size - free_length(family, cards), size)
    return tuple([(cards[n], size - n, cards[n - 1] if n else None) for n in heights])


def free_cards(family: ColumnTables, piles: AnyPiles, source: int) -> int:
    """Return how many of a pile's top cards may be lifted together."""
    if source in family.columns:
        return free_length(family, piles[source])
    return Numbering.free_cards(family, piles, source)


def room_in(family: ColumnTables, piles: AnyPiles) -> tuple[int, int]:
    """Return the most cards that may move together onto a card, and to an empty column."""
    if not family.counts_room:
        return sys.maxsize, sys.maxsize
    first_column = family.columns.start
    most = piles[family.cells.start : first_column].count(()) + 1
    empty = piles[first_column:].count(()) if family.stores_in_columns else 0
    return most << empty, most << max(empty - 1, 0)
