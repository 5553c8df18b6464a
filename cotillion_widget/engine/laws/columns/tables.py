"""The piles and moves of a game with columns, as tables that its laws look things up in."""

from itertools import permutations

from ...cards.card import CARD_BY_TEXT, DECK, RANKS, SUITS, Card
from ...cards.piles import WASTE
from ..numbering import Numbering
from ..options import Options


class ColumnTables(Numbering):
    """A game with columns to build on.

    Attributes:
        takes: The cards that may be put on each card in a column.
        openers: The cards that may fill an empty column.
        homes: Each card's foundation, and how many cards go there before it.
    """

    def __init__(self, rules: Options) -> None:
        super().__init__(rules, {"column": rules.columns})
        self.columns = self.piles_of["column"]
        self.interchangeable = [self.columns]
        if rules.face_down:
            self.face_down_piles = tuple(self.columns)
        if rules.deal_to_columns:
            self.has_waste, self.cards_a_draw = False, rules.columns

        in_play = (*self.columns, WASTE) if self.has_waste else tuple(self.columns)
        sources = (*in_play, *self.foundations) if rules.take_back else in_play
        routes = [(source, target) for source in in_play for target in self.foundations]
        routes += [(s, target) for s in sources for target in self.columns if s != target]
        longest = len(RANKS) if rules.build == "alternate" else len(self.shuffled)
        counts = range(2, longest + 1)
        several = [(*route, count) for route in permutations(self.columns, 2) for count in counts]
        self.number_moves(sources, routes, several)

        self.takes = {card: _built_on(card, rules.build) for card in DECK}
        self.openers = frozenset(card for card in DECK if card[0] == "K" or not rules.kings_only)
        self.homes = {
            card: (pile, n) for pile, run in self.runs.items() for n, card in enumerate(run)
        }


def _built_on(card: Card, build: str) -> frozenset[Card]:
    """Return the cards that may be put on a card in a column."""
    if build == "twos":
        return frozenset(CARD_BY_TEXT[RANKS[card.rank - 3] + suit] for suit in SUITS)
    suits = "" if card.rank == 1 else "SC" if card.colour == "red" else "HD"
    return frozenset(CARD_BY_TEXT[RANKS[card.rank - 2] + suit] for suit in suits)
