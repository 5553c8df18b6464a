"""The piles and moves of a game with columns, as tables that its laws look things up in."""

from collections.abc import Callable
from itertools import permutations

from ...cards.card import CARD_BY_TEXT, DECK, Card
from ...cards.piles import WASTE, Pile
from ..numbering import Numbering
from ..options import Options
from .depths import depths_of, face_down_of, stock_size_of

SUITS_FIT: dict[str, Callable[[Card, Card], bool]] = {
    "alternate": lambda card, onto: card.colour != onto.colour,
    "suit": lambda card, onto: card.suit == onto.suit,
    "colour": lambda card, onto: card.colour == onto.colour,
    "any": lambda card, onto: True,
}
"""For each build that goes down by one rank, whether a card's suit may go on another's."""


class ColumnTables(Numbering):
    """A game with columns to build on, and perhaps cells.

    Attributes:
        depths: How many cards each column is dealt.
        backs: How many of those lie face down.
        takes: The cards that may be put on each card in a column.
        joins: Those of them that make a run with it, which with `lift="suit"` needs its suit.
        openers: The cards that may fill an empty column.
        homes: Each foundation that a card may be played to, with how many go there before it.
        counts_room: Whether the empty cells and columns limit how many cards move together.
        stores_in_columns: Whether an empty column adds to that room. It must take any card.
        whole_suits: Each suit as it must lie in a column to be cleared, with its foundations.
    """

    def __init__(self, rules: Options) -> None:
        super().__init__(rules, {"cell": rules.cells, "column": rules.columns})
        self.cells, self.columns = self.piles_of["cell"], self.piles_of["column"]
        self.columns_and_cells = (*self.columns, *self.cells)
        self.room |= dict.fromkeys(self.cells, 1)
        self.interchangeable = [self.cells, self.columns]
        self.depths, self.backs = depths_of(rules), face_down_of(rules)
        if any(self.backs) or rules.face_down is True:
            self.face_down_piles = tuple(self.columns)
        self.has_stock = self.has_waste = stock_size_of(rules) > 0
        if rules.deal_to_columns:
            self.has_waste, self.cards_a_draw = False, rules.columns
        self._number_moves()

        cards = frozenset(self.pack)
        self.has_twins = len(cards) < len(self.pack)
        self.takes = {onto: cards & _built_on(onto, rules) for onto in DECK}
        self.joins = self.takes
        if rules.lift == "suit":
            self.joins = {
                onto: frozenset(card for card in taken if card.suit == onto.suit)
                for onto, taken in self.takes.items()
            }
        self.openers = cards & _openers(rules)
        self.counts_room, self.stores_in_columns = rules.lift == "room", self.openers == cards

        self.homes: dict[Card, tuple[tuple[int, int], ...]] = dict.fromkeys(DECK, ())
        self.whole_suits: dict[Pile, list[int]] = {}
        for foundation, run in self.runs.items():
            if rules.whole_suits:
                self.whole_suits.setdefault(run[::-1], []).append(foundation)
                self.needs[foundation] = (None,) * (len(run) + 1)
            else:
                for height, card in enumerate(run):
                    self.homes[card] += ((foundation, height),)
        self.scores_without_a_move = rules.whole_suits

    def _number_moves(self) -> None:
        rules = self.rules
        tops = (*self.columns, WASTE) if self.has_waste else tuple(self.columns)
        in_play = (*tops, *self.cells)
        sources = (*in_play, *self.foundations) if rules.take_back else in_play
        homes = () if rules.whole_suits else self.foundations
        routes = [(source, target) for source in in_play for target in homes]
        routes += [(s, target) for s in sources for target in self.columns if s != target]
        routes += [(source, cell) for source in tops for cell in self.cells]
        counts = range(2, self._longest_lift() + 1)
        several = [(*route, count) for route in permutations(self.columns, 2) for count in counts]
        self.number_moves(sources, routes, several)

    def _longest_lift(self) -> int:
        if self.rules.lift == "one":
            return 1
        goes_down = self.rules.build in SUITS_FIT and self.rules.lift != "any"
        return self.rules.ranks if goes_down else len(self.shuffled)


def _built_on(onto: Card, rules: Options) -> set[Card]:
    """Return the cards that may be put on a card in a column."""
    if not isinstance(rules.build, str):
        return {CARD_BY_TEXT[card] for card in dict(rules.build).get(onto, "").split()}
    if rules.build == "twos":
        return set(_OF_RANK[(onto.rank - 3) % rules.ranks + 1])
    return {card for card in _OF_RANK[onto.rank - 1] if SUITS_FIT[rules.build](card, onto)}


def _openers(rules: Options) -> set[Card]:
    if rules.opens is not None:
        return {CARD_BY_TEXT[card] for card in rules.opens}
    return set(_OF_RANK[rules.ranks] if rules.kings_only else DECK)


_OF_RANK = [[card for card in DECK if card.rank == rank] for rank in range(14)]
