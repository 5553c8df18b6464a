"""Set up the end of a game by hand."""

from typing import Any

from ..engine.laws.families import family_for
from ..engine.positions.position import Position
from ..engine.rules.catalogue import find_rules
from ..engine.rules.rules import FIELDS, Rules


def endgame(rules: str | Rules, redeals_left: int | None = 0, **piles: Any) -> Position:
    """Return a position of these piles, in which every foundation that is not named is full.

    Where the rules put no limit on redeals, `redeals_left` is not used. A keyword such as `draw=3`
    changes the rules.
    """
    options = {name: piles.pop(name) for name in FIELDS if name in piles}
    family = family_for(rules := find_rules(rules, **options))
    full = {family.names[pile]: " ".join(run) for pile, run in family.runs.items()}
    redeals = None if family.rules.redeals is None else redeals_left
    named = {family.names[family.number(name)]: cards for name, cards in piles.items()}
    return Position.from_piles(rules, full | named, redeals)
