"""Which cards can go home without ever spoiling a win."""

from ...cards.card import Card
from ...cards.move import Move, Moves
from ...cards.piles import AnyPiles
from .tables import ColumnTables


def safe_move(family: ColumnTables, piles: AnyPiles, legal: Moves) -> Move | None:
    """Return a move to a foundation that keeps any win, in a game with no stock."""
    if family.has_stock:
        return None
    for move in legal:
        if move not in family.building:
            return None  # Those come first.
        if is_safe(family, piles, piles[family.routes[move][0]][-1]):
            return move
    return None


def is_safe(family: ColumnTables, piles: AnyPiles, card: Card) -> bool:
    """Whether a card that fits a foundation is of no more use. Only the foundations are read.

    On the table, a card is of use only for another to be put on. It is safe to lose if no card that
    could be put on it will ever need to be, and if no twin will have to wait for its place.
    """
    has_room_for_twins = all(len(piles[pile]) >= height for pile, height in family.homes[card])
    return has_room_for_twins and not cards_that_may_need(family, piles, card)


def cards_that_may_need(family: ColumnTables, piles: AnyPiles, card: Card) -> list[Card]:
    """Return the cards that may yet have to be built on a card."""
    others = [other for other in family.takes[card] if _may_need_a_place(family, piles, other)]
    return sorted(others, key=str)


def _may_need_a_place(family: ColumnTables, piles: AnyPiles, card: Card) -> bool:
    """Whether a copy of a card may yet have to be built on another."""
    homes = family.homes[card]
    if family.takes[card] and family.rules.take_back:
        return True  # It might be fetched back, to take another card.
    # A foundation's first card that moves alone and takes no card can always go there instead.
    goes_alone = family.rules.lift != "any" and not family.takes[card]
    if goes_alone and all(height == 0 for _, height in homes):
        return False
    return any(len(piles[foundation]) <= height for foundation, height in homes)
