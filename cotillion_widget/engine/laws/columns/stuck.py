"""The proof that a game with columns can make no more progress."""

from functools import lru_cache

from ...cards.card import FACE_UP, Card
from ...cards.piles import STOCK, WASTE, AnyPiles, Pile
from .laws import lifts_of
from .tables import ColumnTables


def is_stuck(family: ColumnTables, piles: AnyPiles, redeals: int) -> bool:
    """Whether no moves can turn a card or raise the score, even if no place were ever used up.

    It follows each card that could be moved, and each that this would bare. That allows more than
    the laws do, so it never calls a live game stuck.
    """
    if piles[STOCK] and redeals == family.redeals:
        return False
    turned = _turned_by_drawing(family, piles, redeals)
    skips_some = len(turned) < len(piles[STOCK]) + len(piles[WASTE])
    return _is_stuck(family, turned, skips_some, *piles[WASTE + 1 :])


@lru_cache(maxsize=16)  # Circling play asks about the same few positions.
def _is_stuck(family: ColumnTables, turned: Pile, skips_some: bool, *placed: Pile) -> bool:
    piles = (), (), *placed
    wanted = {family.needs[pile][len(piles[pile])] for pile in family.foundations}
    if not wanted.isdisjoint(turned):
        return False
    sources = family.foundations if family.rules.take_back else ()
    taken_back = [card for pile in sources for card in piles[pile][-1:]]
    # Each card that could be lifted, with the top of a column that moving it would lay bare.
    lifts: dict[Card, Pile] = {card: (card,) for card in (*turned, *taken_back)}
    have_a_place, moved = set[Card](), set[Card]()
    bared = list(piles[family.columns.start :])
    while bared:
        for cards in bared:
            if cards and (cards[-1] in wanted or cards[-1] in FACE_UP):
                return False
            have_a_place |= family.takes[cards[-1]] if cards else family.openers
            lifts |= lifts_of(family, cards)
        if skips_some and not have_a_place.isdisjoint(turned):
            return False  # A play from the waste changes which cards the draws turn.
        movable = have_a_place.intersection(lifts) - moved
        moved |= movable
        bared = [lifts[card] for card in movable]
        for foundation, height in map(family.homes.__getitem__, movable):
            if 0 < height < len(piles[foundation]):
                under = piles[foundation][height - 1]
                lifts[under] = (under,)
    return True


def _turned_by_drawing(family: ColumnTables, piles: AnyPiles, redeals: int) -> Pile:
    """Return at least the cards that drawing alone brings to the top of the waste."""
    stock, waste, draw = piles[STOCK], piles[WASTE], family.rules.draw
    if not (stock or redeals):
        return waste[-1:]
    order = waste + stock[::-1]
    return order if stock and len(waste) % draw else order[draw - 1 : -1 : draw] + order[-1:]
