"""The choice of a game's family. It is the only place in the engine that makes it."""

from __future__ import annotations

from functools import lru_cache

from .columns.family import Columns
from .dances.family import Dances
from .family import Family
from .options import Options

FAMILIES: tuple[type[Dances | Columns], ...] = (Dances, Columns)


def family_type(rules: Options) -> type[Dances | Columns]:
    """Return the family that some rules belong to."""
    return Columns if rules.columns else Dances


@lru_cache(maxsize=64)
def family_for(rules: Options) -> Family:
    """Return the one `Family` that all positions under these rules share."""
    return family_type(rules)(rules)
