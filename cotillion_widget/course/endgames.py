"""Set up the end of a game by hand."""

from ..engine.catalogue import find_rules
from ..engine.families import family_for
from ..engine.position import Position
from ..engine.rules import Rules


def endgame(rules: str | Rules, redeals_left: int = 0, **piles: str) -> Position:
    """Return a position of these piles, in which every foundation that is not named is full."""
    family = family_for(find_rules(rules))
    full = {family.names[pile]: " ".join(run) for pile, run in family.runs.items()}
    return Position.from_piles(family.rules, full | piles, redeals_left)
