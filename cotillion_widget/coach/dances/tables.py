"""The engine's tables for a game that is known to be a dance."""

from typing import cast

from ...engine.laws.dances.family import Dances
from ...engine.laws.families import family_for
from ...engine.rules.rules import Rules


def dances_for(rules: Rules) -> Dances:
    """Return `family_for(rules)`, typed so that the tables of a dance can be read."""
    return cast(Dances, family_for(rules))
