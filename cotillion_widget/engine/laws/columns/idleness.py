"""How long a game with columns has gone without progress."""

from ...cards.card import FACE_UP
from ...cards.piles import STOCK, WASTE, AnyPiles
from .tables import ColumnTables

Idleness = tuple[int, int] | None
"""How many moves in a row have made no progress, and how far the score is below its best.

It is `None` at the start of a game.
"""
NO_IDLENESS = 0, 0


def idle_moves(idleness: Idleness) -> int:
    """Return how many moves in a row have made no progress."""
    return idleness[0] if idleness else 0


def idleness_after(
    family: ColumnTables,
    piles: AnyPiles,
    redeals: int,
    idleness: Idleness,
    source: int,
    target: int,
    count: int,
) -> Idleness:
    """Count a move as idle, unless it turns a card, plays from the waste or sets a best score."""
    idle, taken_back = idleness or NO_IDLENESS
    if source == STOCK:
        is_progress = redeals == family.redeals
    elif source == WASTE:
        is_progress = target != STOCK
    elif source in family.runs:
        is_progress, taken_back = False, taken_back + 1
    else:
        is_progress = len(piles[source]) > count and piles[source][-count - 1] in FACE_UP
    if target in family.runs and taken_back:
        taken_back -= 1
    elif target in family.runs:
        is_progress = True
    return 0 if is_progress else idle + 1, taken_back
