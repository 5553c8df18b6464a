"""Which of a column's cards may be lifted together, and how many there is room to move."""

import sys
from functools import lru_cache

from ...cards.card import FACE_UP, Card
from ...cards.piles import AnyPiles, Pile
from ..numbering import Numbering
from .tables import ColumnTables

Lift = tuple[Card, int, Card | None]
"""The lowest of some cards that move together, how many they are, and the card under them."""
_NO_LIMIT = sys.maxsize, sys.maxsize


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
        return _NO_LIMIT
    cells, columns = piles[family.cells.start : family.cells.stop], piles[family.columns.start :]
    return room_for(family, cells.count(()), columns.count(()))


def room_for(family: ColumnTables, empty_cells: int, empty_columns: int) -> tuple[int, int]:
    """Return the same, given how many cells and columns are empty."""
    if not family.counts_room:
        return _NO_LIMIT
    most = empty_cells + 1
    if not (empty_columns and family.stores_in_columns):
        return most, most
    return most << empty_columns, most << empty_columns - 1
