"""Which cards can go home without ever spoiling a win."""

from ...cards.card import Card
from ...cards.move import Move, Moves
from ...cards.piles import AnyPiles
from .tables import ColumnTables


def safe_move(family: ColumnTables, piles: AnyPiles, legal: Moves) -> Move | None:
    """Return a move to a foundation that keeps any win, in a game with no stock.

    On the table, a card is of use only for another to be put on. It is safe to lose if no card that
    could be put on it will ever need to be, and if no twin will have to wait for its place.
    """
    if family.has_stock:
        return None
    for move in legal:
        if move not in family.building:
            return None  # Those come first.
        card = piles[family.routes[move][0]][-1]
        homes = family.homes[card]
        has_room_for_twins = all(len(piles[foundation]) >= height for foundation, height in homes)
        if has_room_for_twins and not any(
            _may_need_a_place(family, piles, other) for other in family.takes[card]
        ):
            return move
    return None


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
