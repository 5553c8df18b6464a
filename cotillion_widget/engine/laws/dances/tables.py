"""The piles and moves of a dance, as tables that its laws look things up in."""

from ...cards.card import DECK, Card
from ...cards.piles import WASTE
from ..numbering import Numbering
from ..options import Options


class DanceTables(Numbering):
    """A game with a reserve, spaces or neither.

    Attributes:
        stacks: The sources that can hold several cards.
        refilled: The spaces that refill themselves.
        plays: Each source, with its move to each foundation.
        fills: Each space that the player fills, with the move that does so.
        preference: For each card, a key that sorts its default foundation first.
    """

    def __init__(self, rules: Options) -> None:
        super().__init__(rules, {"reserve": rules.reserve, "space": rules.spaces})
        self.reserve, self.spaces = self.piles_of["reserve"], self.piles_of["space"]
        self.room |= dict.fromkeys(self.reserve, rules.reserve_depth)
        self.room |= dict.fromkeys(self.spaces, 1)
        self.interchangeable = [self.spaces]

        self.stacks = (*self.reserve, WASTE)
        sources = (*self.stacks, *self.spaces)
        by_hand = () if rules.refill else self.spaces
        to_foundations = [(source, target) for source in sources for target in self.foundations]
        self.number_moves(sources, [*to_foundations, *((WASTE, space) for space in by_hand)])

        self.refilled = frozenset(self.spaces if rules.refill else ())
        self.plays = {
            source: {target: self.moves[source, target] for target in self.foundations}
            for source in sources
        }
        self.fills = [(space, self.moves[WASTE, space]) for space in by_hand]
        self.preference = {card: self._preference(card).__getitem__ for card in DECK}

    def _preference(self, card: Card) -> dict[int, tuple[int, int]]:
        """A card's default foundation has the most cards to come, and then the lowest number."""
        runs = self.runs.items()
        return {pile: (run.index(card) - len(run), pile) for pile, run in runs if card in run}
