"""Hints for a game with columns. They come as plans, since moves alone could go round for ever."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple, Protocol

from ...engine.moves import DRAW, Move
from ...engine.plan import plan_for
from ...engine.position import PlayerView, Position
from ...engine.rules import Rules
from ..calibration import Signs, chance_from
from ..search.budget import Search, within
from . import masked, masks, plain

_EFFORT = 0.12
_STATES_FOR_A_GAIN, _STATES_AT_THE_TABLE = 3000, 150
_MOST_KEPT = 50_000


class Method(Protocol):
    """What masked.py and plain.py each offer."""

    def prove(self, position: Position) -> Search[list[Move] | bool]: ...
    def gain(self, view: PlayerView, most_states: int) -> list[Move] | bool: ...
    def plan(self, view: PlayerView) -> Search[list[Move]]: ...
    def signs(self, view: PlayerView) -> Search[Signs]: ...


def method_for(position: Position) -> Method:
    """Return the quickest method that can hold a position."""
    return masked if masks.suits(position) else plain


def is_stuck(board: Position | PlayerView) -> bool:
    """Whether moves are left, but it is proved that none leads to a new card or a higher score."""
    if not board.rules.columns or not (legal := board.legal_moves):
        return False
    view = board.player_view() if isinstance(board, Position) else board
    if plan_for(view.rules).builds(legal[0]) or (DRAW in legal and not view.stock_seen):
        return False
    return method_for(view.sample()).gain(view, _STATES_AT_THE_TABLE) is True


class Plan(NamedTuple):
    """Moves that end in a win, a new card or a higher score, and what is proved of the game."""

    moves: tuple[Move, ...]
    proved: Signs | None = None


class Adviser:
    """It keeps each plan, so that following the hints carries it out."""

    def __init__(self) -> None:
        self._plans: dict[tuple[PlayerView, bool], Plan] = {}

    def plan(self, view: PlayerView) -> Search[Plan]:
        """Return the plan from a view. It has no move if no progress was found."""
        if (found := self._plans.get((view, view.stock_seen))) is None:
            self._keep(view, found := (yield from _plan(view)))
        return found

    def signs(self, view: PlayerView) -> Search[Signs]:
        """Return what is known of the chance."""
        if view.status != "playing" or is_stuck(view):
            return Signs("sure" if view.status == "won" else "lost")
        if len(view.unseen) > 1:
            return (yield from method_for(view.sample()).signs(view))
        return (yield from self.plan(view)).proved or Signs("unsolved")

    def chance(self, view: PlayerView) -> Search[float]:
        """Return how often following the hints wins."""
        return chance_from(view.rules, (yield from self.signs(view)))

    def _keep(self, view: PlayerView, plan: Plan) -> None:
        if len(self._plans) > _MOST_KEPT:
            self._plans = dict(list(self._plans.items())[_MOST_KEPT // 2 :])
        self._plans[view, view.stock_seen] = plan
        position = view.sample()
        for made, move in enumerate(plan.moves[:-1], 1):
            later = (position := position.after(move)).player_view()
            self._plans[later, later.stock_seen] = plan._replace(moves=plan.moves[made:])


def _plan(view: PlayerView) -> Search[Plan]:
    method, proved = method_for(view.sample()), None
    if len(view.unseen) > 1:
        if moves := (yield from method.plan(view)):
            return Plan(tuple(moves))
    elif isinstance(found := (yield from within(_EFFORT, method.prove(view.sample()))), list):
        return Plan(tuple(found), Signs("sure"))
    elif found:
        proved = Signs("lost")
    gain = method.gain(view, _STATES_FOR_A_GAIN)
    return Plan(tuple(gain) if isinstance(gain, list) else (), proved)


@lru_cache(maxsize=32)
def adviser_for(rules: Rules) -> Adviser:
    """Return the adviser that all hints under these rules share."""
    return Adviser()
