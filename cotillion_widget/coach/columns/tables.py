"""The engine's tables for a game that is known to have columns."""

from typing import cast

from ...engine.laws.columns.family import Columns
from ...engine.laws.families import family_for
from ...engine.rules.rules import Rules


def columns_for(rules: Rules) -> Columns:
    """Return `family_for(rules)`, typed so that the tables of columns can be read."""
    return cast(Columns, family_for(rules))
