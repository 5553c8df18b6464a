"""Ways to play. A strategy is any function from a `PlayerView` to a move."""

from collections.abc import Callable

from ..engine.cards.move import Move
from ..engine.positions.position import PlayerView
from ..errors import IllegalMoveError, RulesError, quoted
from ..support.checks import suggestion
from .coaches import coach_for
from .search.budget import completed

__all__ = ["expert", "greedy", "random"]

Strategy = Callable[[PlayerView], str]


def random(view: PlayerView) -> Move:
    """Play any legal move, chosen by `view.rng`."""
    return view.rng.choice(_legal_moves(view))


def greedy(view: PlayerView) -> Move:
    """Play every card that fits: the reserve's first, then the waste's, then the spaces'."""
    return _legal_moves(view)[0]


def expert(view: PlayerView) -> Move:
    """Play the move that `hint` advises, or the greedy move if it has none."""
    legal = _legal_moves(view)
    return completed(coach_for(view.rules).best_move(view)) or legal[0]


BUILT_IN: dict[str, Strategy] = {"expert": expert, "greedy": greedy, "random": random}


def find_strategy(strategy: str | Strategy) -> Strategy:
    """Return the function that a name stands for."""
    if callable(strategy):
        return strategy
    name = str(strategy).strip().lower()
    if name not in BUILT_IN:
        raise RulesError(f"There is no strategy {quoted(strategy)}. {suggestion(name, BUILT_IN)}")
    return BUILT_IN[name]


def name_of(strategy: Strategy) -> str:
    """Return what to call a strategy."""
    return getattr(strategy, "__name__", type(strategy).__name__)


def _legal_moves(view: PlayerView) -> tuple[Move, ...]:
    if not isinstance(view, PlayerView):
        raise RulesError(f"A strategy takes position.player_view(), not {quoted(view)}.")
    if not view.legal_moves:
        raise IllegalMoveError(f"There is no move to choose: the game is {view.status}.")
    return view.legal_moves
