"""The games with columns as a `Family`: their tables, and the functions of this folder."""

from __future__ import annotations

from itertools import permutations
from typing import TYPE_CHECKING

from ..cards import DECK, RANKS
from ..family import Family
from ..piles import WASTE
from . import clicks, dealing, laws, layout, progress, refusals, words

if TYPE_CHECKING:
    from ..rules import Rules


class Columns(Family):
    """A game of one deck with columns to build on.

    Attributes:
        takes: The cards that may be put on each card in a column.
        openers: The cards that may fill an empty column.
        homes: Each card's foundation, and how many cards go there before it.
    """

    title = "a game with columns"
    options = (
        "columns", "red_foundations", "build", "face_down", "kings_only", "take_back", "draw",
        "deal_to_columns",
    )  # fmt: skip
    can_go_round = True
    handling_help = words.HANDLING_HELP

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        in_play = (*self.columns, WASTE) if self.has_waste else tuple(self.columns)
        sources = (*in_play, *self.foundations) if rules.take_back else in_play
        routes = [(source, target) for source in in_play for target in self.foundations]
        routes += [(s, target) for s in sources for target in self.columns if s != target]
        longest = len(RANKS) if rules.build == "alternate" else len(self.shuffled)
        counts = range(2, longest + 1)
        several = [(*route, count) for route in permutations(self.columns, 2) for count in counts]
        self.number_moves(sources, routes, several)

        self.takes = {card: laws.built_on(card, rules.build) for card in DECK}
        self.openers = frozenset(card for card in DECK if card[0] == "K" or not rules.kings_only)
        self.homes = {
            card: (pile, n) for pile, run in self.runs.items() for n, card in enumerate(run)
        }

        self.draw_choices = sorted({1, 3, rules.draw}) if self.has_waste else [1]
        self.wide_layout = layout.wide(self)
        self.narrow_layouts = [layout.narrow(self)]
        self.thumbnail_layout = layout.thumbnail(self)

    check_rules = staticmethod(dealing.check_rules)
    deal = dealing.deal
    scatter = dealing.scatter
    check_piles = dealing.check_piles

    legal_moves = laws.legal_moves
    make = laws.make
    free_cards = laws.free_cards

    useful_moves = laws.useful_moves
    idleness_after = progress.idleness_after
    is_stuck = progress.is_stuck

    against = refusals.against
    against_lifting = refusals.against_lifting
    against_any_place = refusals.against_any_place
    against_card = refusals.against_card

    with_target = clicks.with_target
    click = clicks.click
    is_pointless = clicks.is_pointless

    rules_in_words = words.rules_in_words
    placing_in_words = words.placing_in_words
    empty_in_words = words.empty_in_words
