"""The games with columns as a `Family`: their tables, and the functions of this folder."""

from ..describe import describe
from ..family import Family, MoveLister
from ..options import Options
from . import (
    checks,
    clicks,
    dealing,
    idleness,
    laws,
    layout,
    lifts,
    refusals,
    safety,
    stuck,
    suits,
    words,
)
from .tables import ColumnTables


class Columns(ColumnTables, Family):
    """A game with columns to build on. Its memo is the `Idleness`."""

    title = "a game with columns"
    group = "With columns"
    options = (
        "columns", "red_foundations", "build", "face_down", "kings_only", "take_back", "draw",
        "deal_to_columns", "suits", "ranks", "depths", "cells", "filled_cells", "lift", "opens",
        "whole_suits", "fill_before_draw", "microsoft_deals",
    )  # fmt: skip
    can_go_round = True
    handling_help = words.HANDLING_HELP

    def __init__(self, rules: Options) -> None:
        super().__init__(rules)
        self.description = describe(rules, words.rules_in_words(self))
        self.draw_choices = sorted({1, 3, rules.draw}) if self.has_waste else [1]
        self.suit_choices = [1, 2, 4] if rules.whole_suits else [rules.suits]
        self.wide_layout = layout.wide(self)
        self.narrow_layouts = layout.narrow(self)
        self.thumbnail_layout = layout.thumbnail(self)

    foundations_for = staticmethod(checks.foundations_for)
    check_rules = staticmethod(checks.check_rules)
    shuffle = dealing.shuffle
    deal = dealing.deal
    scatter = dealing.scatter
    check_piles = checks.check_piles

    legal_moves = laws.legal_moves
    make = laws.make
    free_cards = lifts.free_cards
    after_turning = suits.after_clearing
    safe_move = safety.safe_move

    useful_moves = laws.useful_moves
    idle_moves = staticmethod(idleness.idle_moves)
    is_stuck = stuck.is_stuck

    against = refusals.against
    against_lifting = refusals.against_lifting
    against_any_place = refusals.against_any_place
    against_card = refusals.against_card

    with_target = clicks.with_target
    click = clicks.click
    is_pointless = clicks.is_pointless

    placing_in_words = words.placing_in_words
    empty_in_words = words.empty_in_words

    _first_moves = laws.first_moves

    def listers_for_a_playout(self, is_greedy: bool) -> tuple[MoveLister, MoveLister]:
        """Greedy play can stop looking as soon as it has found a move that gains something."""
        lister = self._first_moves if is_greedy else self.legal_moves
        return lister, lister
