"""The dances as a `Family`: their tables, and the functions of this folder."""

from ..describe import describe
from ..family import Family, MoveLister
from ..options import Options
from . import clicks, dealing, laws, layout, words
from .tables import DanceTables


class Dances(DanceTables, Family):
    """A game without columns, in which no move can be taken back. Its memo is the `Takers`."""

    title = "a game without columns"
    group = "Cotillions"
    options = ("reserve", "reserve_depth", "spaces", "refill", "must_play")
    can_go_round = False

    def __init__(self, rules: Options) -> None:
        super().__init__(rules)
        self.description = describe(rules, words.rules_in_words(self))
        self.draw_choices = [1]
        self.wide_layout = self.thumbnail_layout = layout.wide(self)
        self.narrow_layouts = [layout.squat(self), layout.tall(self)]

    check_rules = staticmethod(dealing.check_rules)
    deal = dealing.deal
    scatter = dealing.scatter
    check_piles = dealing.check_piles

    memo_for = laws.takers_of
    legal_moves = laws.legal_moves
    make = laws.make
    against = laws.against
    against_card = laws.against_card

    click = clicks.click

    placing_in_words = words.placing_in_words

    _moves_after_a_forced_draw = laws.moves_after_a_forced_draw

    def listers_for_a_playout(self, is_greedy: bool) -> tuple[MoveLister, MoveLister]:
        """After a forced draw, only the waste's card can have a move."""
        return self.legal_moves, self._moves_after_a_forced_draw
