"""The choice of a game's family. It is the only place in the engine that makes it."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING

from .columns.family import Columns
from .dances.family import Dances
from .family import Family

if TYPE_CHECKING:
    from .rules import Rules

FAMILIES: tuple[type[Family], ...] = (Dances, Columns)


def family_type(rules: Rules) -> type[Family]:
    """Return the family that some rules belong to."""
    return Columns if rules.columns else Dances


@lru_cache(maxsize=64)
def family_for(rules: Rules) -> Family:
    """Return the one `Family` that all positions under these rules share."""
    return family_type(rules)(rules)
