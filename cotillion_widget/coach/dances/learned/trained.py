"""Which games have a network. NumPy and the weights are loaded when one is first needed."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING

from ....engine.rules.catalogue import GAMES
from ..state import CompactRules, DanceState

if TYPE_CHECKING:
    from .lookahead import Lookahead

TRAINED = ("royal-cotillion", "odd-and-even", "sixes-and-sevens")


def lookahead_for(compact: CompactRules, state: DanceState) -> Lookahead | None:
    """Return the look-ahead with this game's network, if one was trained."""
    return _lookahead(compact, state.redeals)


@lru_cache(maxsize=8)
def _lookahead(compact: CompactRules, redeals: int) -> Lookahead | None:
    for name in TRAINED:
        game = GAMES[name]
        if (
            compact.rules.replace(name=game.name, redeals=redeals, deal_starters=game.deal_starters)
            == game
        ):
            from .lookahead import Lookahead

            return Lookahead(compact, name)
    return None
