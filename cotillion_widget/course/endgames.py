"""Set up the end of a game by hand."""

from ..engine.catalogue import find_rules
from ..engine.plan import plan_for
from ..engine.position import Position
from ..engine.rules import Rules


def endgame(rules: str | Rules, redeals_left: int = 0, **piles: str) -> Position:
    """Return a position of these piles, in which every foundation that is not named is full."""
    plan = plan_for(find_rules(rules))
    full = {plan.names[pile]: " ".join(run) for pile, run in plan.runs.items()}
    return Position.from_piles(plan.rules, full | piles, redeals_left)
