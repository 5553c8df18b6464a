"""Clearing a whole suit off a column, as in Spider."""

from ...cards.card import FACE_UP
from ...cards.piles import Pile, Piles
from .tables import ColumnTables


def turned_up(cards: Pile) -> Pile:
    """Return a column with its top card face up."""
    return (*cards[:-1], FACE_UP[cards[-1]]) if cards and cards[-1] in FACE_UP else cards


def whole_suit_on(family: ColumnTables, cards: Pile) -> Pile:
    """Return a column's top cards if they are a whole suit, face up from the highest to the ace."""
    if (
        cards
        and cards[-1][0] == "A"
        and (top := cards[-family.rules.ranks :]) in family.whole_suits
    ):
        return top
    return ()


def clear_suits(family: ColumnTables, piles: list[Pile]) -> bool:
    """Send each whole suit to its first empty foundation, and return whether there was one."""
    has_cleared = False
    for column in family.columns if family.whole_suits else ():
        while suit := whole_suit_on(family, piles[column]):
            foundation = next(pile for pile in family.whole_suits[suit] if not piles[pile])
            piles[foundation], piles[column] = suit[::-1], turned_up(piles[column][: -len(suit)])
            has_cleared = True
    return has_cleared


def after_clearing(family: ColumnTables, piles: Piles) -> Piles:
    """Return some piles with any whole suit cleared, or else the very same piles."""
    cleared = list(piles)
    return tuple(cleared) if clear_suits(family, cleared) else piles
