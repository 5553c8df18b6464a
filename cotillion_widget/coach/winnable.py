"""Deals that are proved winnable."""

from ..engine.rules import Rules
from ..errors import RulesError
from ..game import Game
from .search.budget import Search, within
from .solver import decide

_SECONDS = 5.0
_SECONDS_A_DEAL = 0.05


def winnable_game(rules: Rules) -> Search[Game]:
    """Deal until the solver finds a win. Deals that take it long are passed over."""
    if game := (yield from within(_SECONDS, _first_winnable(rules))):
        return game
    raise RulesError(
        "No winnable deal was found. These rules may be too hard: allow more redeals or spaces, "
        "or deal without asking for a winnable game."
    )


def _first_winnable(rules: Rules) -> Search[Game]:
    while True:
        yield
        game = Game(rules)
        if (yield from decide(game.position, _SECONDS_A_DEAL)).verdict == "winnable":
            return game
