"""The dances as a `Family`: their tables, and the functions of this folder."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..cards import DECK, Card
from ..family import Family
from ..piles import WASTE
from . import clicks, dealing, laws, layout, words

if TYPE_CHECKING:
    from ..rules import Rules


class Dances(Family):
    """A game with a reserve, spaces or neither, in which no move can be taken back.

    Attributes:
        stacks: The sources that can hold several cards.
        refilled: The spaces that refill themselves.
        plays: Each source, with its move to each foundation.
        fills: Each space that the player fills, with the move that does so.
        preference: For each card, a key that sorts its default foundation first.
    """

    title = "a game without columns"
    options = ("decks", "reserve", "spaces", "must_play")
    can_go_round = False

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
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

        self.draw_choices = [1]
        self.wide_layout = self.thumbnail_layout = layout.wide(self)
        self.narrow_layouts = [layout.squat(self), layout.tall(self)]

    def _preference(self, card: Card) -> dict[int, tuple[int, int]]:
        """A card's default foundation has the most cards to come, and then the lowest number."""
        runs = self.runs.items()
        return {pile: (run.index(card) - len(run), pile) for pile, run in runs if card in run}

    check_rules = staticmethod(dealing.check_rules)
    deal = dealing.deal
    scatter = dealing.scatter
    check_piles = dealing.check_piles

    legal_moves = laws.legal_moves
    make = laws.make
    takers_of = laws.takers_of
    takers_after = laws.takers_after
    against = laws.against
    against_card = laws.against_card

    click = clicks.click

    rules_in_words = words.rules_in_words
    placing_in_words = words.placing_in_words
