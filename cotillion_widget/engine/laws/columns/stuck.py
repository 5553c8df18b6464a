"""The proof that a game with columns can make no more progress."""

from functools import lru_cache

from ...cards.card import FACE_UP, Card
from ...cards.move import Move
from ...cards.piles import STOCK, WASTE, AnyPiles, Pile
from .lifts import lifts_of
from .suits import whole_suit_on
from .tables import ColumnTables


def is_stuck(family: ColumnTables, piles: AnyPiles, redeals: int, first: Move) -> bool:
    """Whether no moves can turn a card or raise the score, even if no place were ever used up.

    It follows each card that could be moved, and each that this would bare. Once one copy of a card
    has a place, every copy is moved. That allows more than the laws do, so it never calls a live
    game stuck. An empty cell takes any card, so with one it says nothing.
    """
    if piles[STOCK] and redeals == family.redeals:
        return False
    _, source, _, count = family.by_text[first]
    if source > WASTE and len(piles[source]) > count and piles[source][-count - 1] in FACE_UP:
        return False
    if family.cells and not all(piles[family.cells.start : family.cells.stop]):
        return False
    turned = _turned_by_drawing(family, piles, redeals)
    skips_some = len(turned) < len(piles[STOCK]) + len(piles[WASTE])
    return _is_stuck(family, turned, skips_some, *piles[WASTE + 1 :])


@lru_cache(maxsize=16)  # Circling play asks about the same few positions.
def _is_stuck(family: ColumnTables, turned: Pile, skips_some: bool, *placed: Pile) -> bool:
    piles = (), (), *placed
    in_cells = [piles[cell][0] for cell in family.cells]
    wanted = {family.needs[pile][len(piles[pile])] for pile in family.foundations}
    if not wanted.isdisjoint(turned) or not wanted.isdisjoint(in_cells):
        return False
    if family.rules.take_back and len(set(family.rules.foundations)) > 1:
        return False  # A card could go by a column to another run, which would then need others.
    # A play from a cell frees it, and a play from the waste may change which cards the draws turn.
    must_stay = [*in_cells, *turned] if skips_some else in_cells
    reach = _Reach(family, piles, turned)
    while reach.bared or reach.arrived:
        for cards in reach.bared:
            if cards and (cards[-1] in wanted or cards[-1] in FACE_UP):
                return False
            if not cards and family.counts_room:
                return False  # An empty column may make room for longer runs.
        reach.widen()
        if not reach.have_a_place.isdisjoint(must_stay):
            return False
    return not (family.whole_suits and _may_complete_a_suit(family, reach))


class _Reach:
    """All that could happen on the columns, if no place were ever used up.

    Attributes:
        have_a_place: The cards that some column could take.
        bared: The columns as the latest moves would leave them, and at first as they are.
        arrived: The cards that have just found a place, from the waste or a foundation.
        moved: Each card that could be put on a column, with the cards that it would leave behind.
        tops: Every way that a column could end.
    """

    def __init__(self, family: ColumnTables, piles: AnyPiles, turned: Pile) -> None:
        self._family, self._piles = family, piles
        self._outside = set(turned)
        if family.rules.take_back:
            self._outside.update(card for pile in family.foundations for card in piles[pile][-1:])
        self._lifts: set[tuple[Card, Pile]] = set()
        self.have_a_place: set[Card] = set()
        self.bared, self.arrived = list(piles[family.columns.start :]), set[Card]()
        self.moved: set[tuple[Card, Pile]] = set()
        self.tops: list[Pile] = []

    def widen(self) -> None:
        """Make every move that the last round of moves has allowed."""
        family, have_a_place, lifts = self._family, self.have_a_place, self._lifts
        for card in self.arrived:
            have_a_place |= family.takes[card]
            self._outside.update(self._under_in_foundations(card))
            self.tops.append((card,))
        for cards in self.bared:
            have_a_place |= family.takes[cards[-1]] if cards else family.openers
            lifts |= _ways_to_lift(family, cards)
        self.tops += self.bared
        movable = {lift for lift in lifts if lift[0] in have_a_place} - self.moved
        self.bared = [left for _, left in movable]
        self.arrived = self._outside & have_a_place
        self._outside -= self.arrived
        self.moved |= movable
        for card in self.arrived:
            self.moved.add((card, ()))

    def _under_in_foundations(self, card: Card) -> list[Card]:
        """Return the cards that taking this one back would uncover."""
        if not self._family.rules.take_back:
            return []
        homes = [(self._piles[pile], height) for pile, height in self._family.homes[card]]
        return [cards[height - 1] for cards, height in homes if 0 < height < len(cards)]


@lru_cache(maxsize=1024)
def _ways_to_lift(family: ColumnTables, cards: Pile) -> frozenset[tuple[Card, Pile]]:
    """Return each card that could be lifted off a column, with the cards that it would leave."""
    # With full cells and no empty column, there is room to move only one card.
    ways = lifts_of(family, cards)[-1:] if family.counts_room else lifts_of(family, cards)
    return frozenset([(card, cards[:-count]) for card, count, _ in ways])


def _may_complete_a_suit(family: ColumnTables, reach: _Reach) -> bool:
    """Whether a whole suit could be bared, or a card put on the next of its suit somewhere new."""
    return any(whole_suit_on(family, top) for top in reach.tops) or any(
        top and top != left and (top[-1].suit, top[-1].rank) == (card.suit, card.rank + 1)
        for card, left in reach.moved
        for top in reach.tops
    )


def _turned_by_drawing(family: ColumnTables, piles: AnyPiles, redeals: int) -> Pile:
    """Return at least the cards that drawing alone brings to the top of the waste."""
    stock, waste, draw = piles[STOCK], piles[WASTE], family.rules.draw
    if not (stock or redeals):
        return waste[-1:]
    order = waste + stock[::-1]
    return order if stock and len(waste) % draw else order[draw - 1 : -1 : draw] + order[-1:]
