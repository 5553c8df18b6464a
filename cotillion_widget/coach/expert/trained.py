"""Which games have a network. NumPy and the weights are loaded when one is first needed."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING

from ...engine.catalogue import GAMES
from ..dances.state import Machine, State

if TYPE_CHECKING:
    from .lookahead import Expert

TRAINED = ("royal-cotillion", "odd-and-even", "sixes-and-sevens")


def expert_for(machine: Machine, state: State) -> Expert | None:
    """Return the network that was trained on this game, if there is one."""
    return _expert(machine, state.redeals)


@lru_cache(maxsize=8)
def _expert(machine: Machine, redeals: int) -> Expert | None:
    for name in TRAINED:
        game = GAMES[name]
        if (
            machine.rules.replace(name=game.name, redeals=redeals, deal_starters=game.deal_starters)
            == game
        ):
            from .lookahead import Expert

            return Expert(machine, name)
    return None
