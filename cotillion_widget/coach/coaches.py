"""The choice of a game's coach. It is the only place above the engine that makes it."""

from collections.abc import Callable
from functools import lru_cache

from ..engine.laws.columns.family import Columns
from ..engine.laws.dances.family import Dances
from ..engine.laws.families import family_type
from ..engine.laws.family import Family
from ..engine.rules.rules import Rules
from .columns.coach import ColumnsCoach
from .dances.coach import DancesCoach
from .interface import Coach

_COACHES: dict[type[Family], Callable[[Rules], Coach]] = {
    Dances: DancesCoach,
    Columns: ColumnsCoach,
}


@lru_cache(maxsize=32)
def coach_for(rules: Rules) -> Coach:
    """Return the one coach that all questions under these rules share."""
    return _COACHES[family_type(rules)](rules)
