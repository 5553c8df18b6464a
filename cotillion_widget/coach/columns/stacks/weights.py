"""What each fault in a position costs, for each kind of game.

The numbers were fitted by an evolution strategy, so that the solver meets few states and the hints
win many games. They only set the order of a search, so no choice of them can make a verdict wrong.
"""

from typing import NamedTuple

from ....engine.laws.columns.family import Columns


class Weights(NamedTuple):
    """The costs. Those from `card` to `low_base` are paid by each card in a column.

    Attributes:
        card: It is in a column.
        height: For each card under it.
        face_down: It lies face down.
        face_down_height: For each card under it, if it lies face down.
        not_built: It lies on a card that does not take it.
        out_of_suit: It is built on a card, but the two cannot be lifted together.
        blocking: It lies above a card that must go to its foundation before it.
        over_a_lower_card: It lies above a card that is lower on any foundation.
        low_base: For each card that follows it on its foundation, if it is the column's first.
        empty_column: Is taken off the cost for each empty column.
        in_a_cell: For each card in a cell.
        in_the_stock: For each card in the stock.
        in_the_waste: For each card in the waste.
        burying_in_the_waste: For each card under one in the waste that must go home before it.
        move: For each move of a plan, so that it turns a card sooner rather than later.
        repeats: For each doubling of how often a search has met a state's disorder.
        patience: No cost, but how many moves a sweep goes on without finding a cheaper state.
    """

    card: float = 1
    height: float = -0.05
    face_down: float = 4.2
    face_down_height: float = 0.6
    not_built: float = 1.5
    out_of_suit: float = 0.8
    blocking: float = 1.2
    over_a_lower_card: float = 0.5
    low_base: float = 0.25
    empty_column: float = 2.3
    in_a_cell: float = 5.1
    in_the_stock: float = 3.6
    in_the_waste: float = 4.2
    burying_in_the_waste: float = 0.15
    move: float = 0.3
    repeats: float = 1
    patience: int = 8


class WeightSet(NamedTuple):
    """The weights for each kind of search in one kind of game."""

    solving: Weights
    shortening: Weights
    planning: Weights


_USUAL = WeightSet(
    solving=Weights(),
    shortening=Weights(
        height=0.03, not_built=0.4, blocking=0.8, over_a_lower_card=0.15, low_base=0.17,
        empty_column=1.5, in_a_cell=2.6,
    ),
    planning=Weights(),
)  # fmt: skip

_SOLVING_WITH_A_WASTE = Weights(
    height=-0.07, not_built=1.9, blocking=0, over_a_lower_card=0.85, low_base=0.15, repeats=0.2,
    patience=30,
)  # fmt: skip
_WITH_A_WASTE = WeightSet(
    solving=_SOLVING_WITH_A_WASTE,
    shortening=_SOLVING_WITH_A_WASTE,
    planning=Weights(
        height=0, not_built=1.6, blocking=0.4, over_a_lower_card=0.45, low_base=0.12,
        empty_column=7.3, in_the_stock=5.5, in_the_waste=5.5, burying_in_the_waste=0.25, move=0.02,
    ),
)  # fmt: skip

_SOLVING_WITH_ANY_LIFT = Weights(
    height=0, not_built=2.2, blocking=0.8, over_a_lower_card=0.75, low_base=0.05, empty_column=4.6
)
_WITH_ANY_LIFT = WeightSet(
    solving=_SOLVING_WITH_ANY_LIFT,
    shortening=_SOLVING_WITH_ANY_LIFT,
    planning=Weights(
        height=0.04, face_down=5.5, face_down_height=1.1, not_built=0.1, blocking=0,
        over_a_lower_card=-0.2, low_base=0.1, empty_column=3.4, move=0.7,
    ),
)  # fmt: skip

_SOLVING_WHOLE_SUITS = Weights(
    card=0, height=0.03, face_down=1.2, face_down_height=0, out_of_suit=3.4, blocking=0,
    over_a_lower_card=0.15, low_base=0, empty_column=4.1,
)  # fmt: skip
_WITH_WHOLE_SUITS = WeightSet(
    solving=_SOLVING_WHOLE_SUITS,
    shortening=_SOLVING_WHOLE_SUITS,
    planning=Weights(
        card=0.8, height=0.01, face_down=3.6, face_down_height=0.03, out_of_suit=3, blocking=0,
        over_a_lower_card=0.25, low_base=-0.05, empty_column=3, move=0.4,
    ),
)  # fmt: skip


def weights_for(family: Columns) -> WeightSet:
    """Return the weights that suit a game's fields."""
    if family.whole_suits:
        return _WITH_WHOLE_SUITS
    if family.rules.lift == "any":
        return _WITH_ANY_LIFT
    return _WITH_A_WASTE if family.has_waste else _USUAL
