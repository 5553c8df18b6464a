"""The `Coach` for games with columns.

Its hints come as plans, since moves that were chosen one by one could go round for ever. It gives
only chances that are proved. An estimate from the guesses that a hint has time for is often more
than 5 points from the average of those that follow it.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from ...engine.cards.move import Move
from ...engine.positions.position import PlayerView, Position
from ...engine.rules.rules import Rules
from ..interface import Coach, Hint, Prove
from ..search.budget import Search, within
from ..search.proof import Proof
from . import bitboard, bitboard_search, plain_search
from .reasons import reason_for
from .shortening import shorten

_EFFORT_A_PLAN = 0.12
_EFFORT_A_DEAL_OF_WHOLE_SUITS = 0.25
_EFFORT_AS_A_LAST_RESORT = 1
_STATES_FOR_A_GAIN = 3000
_MOST_KEPT = 50_000


class ColumnSearch(Protocol):
    """What bitboard_search.py and plain_search.py each offer."""

    def prove(self, position: Position) -> Search[Proof[Move]]: ...
    def find_gain(self, view: PlayerView, most_states: int) -> Proof[Move]: ...
    def best_plan(self, view: PlayerView) -> Search[list[Move]]: ...


class Plan(NamedTuple):
    """Moves that end in a win, a new card or a higher score, and the chance if it is proved."""

    moves: tuple[Move, ...]
    chance: float | None = None


class ColumnsCoach(Coach):
    """A coach that keeps each plan that it makes, so that following the hints carries it out."""

    explains_every_hint = True

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        if rules.whole_suits:  # Its wins are long, and no score on the way guides the search.
            self.effort_a_deal = _EFFORT_A_DEAL_OF_WHOLE_SUITS
        self._plans: dict[tuple[PlayerView, bool], Plan] = {}

    def prover(self) -> Prove:
        return _prove

    def shortened(self, start: Position, win: Sequence[Move]) -> Search[Sequence[Move]]:
        return shorten(start, win)

    def is_easily_won(self, start: Position) -> Search[bool]:
        proof = yield from within(self.effort_a_deal, _prove(start))
        return proof is not None and proof.moves is not None

    def hint(self, view: PlayerView) -> Search[Hint | None]:
        if not (moves := (yield from self.plan(view)).moves):
            return None
        chance = yield from self.chance(view)
        chances = {} if chance is None else {moves[0]: chance}
        return Hint(moves[0], chances, reason_for(view, moves))

    def best_move(self, view: PlayerView) -> Search[Move | None]:
        return next(iter((yield from self.plan(view)).moves), None)

    def chance(self, view: PlayerView) -> Search[float | None]:
        if view.status != "playing" or view.ending == "stuck":
            return float(view.status == "won")
        return (yield from self.plan(view)).chance if len(view.unseen) < 2 else None

    def plan(self, view: PlayerView) -> Search[Plan]:
        """Return the plan from a view. It has no move if no progress was found."""
        if (found := self._plans.get((view, view.stock_seen))) is None:
            self._keep(view, found := (yield from _new_plan(view)))
        return found

    def _keep(self, view: PlayerView, plan: Plan) -> None:
        if len(self._plans) > _MOST_KEPT:
            self._plans = dict(list(self._plans.items())[_MOST_KEPT // 2 :])
        self._plans[view, view.stock_seen] = plan
        position = view.sample()
        for made, move in enumerate(plan.moves[:-1], 1):
            later = (position := position.after(move)).player_view()
            self._plans[later, later.stock_seen] = plan._replace(moves=plan.moves[made:])


def _search_for(position: Position) -> ColumnSearch:
    """Return the quickest search that can hold a position."""
    return bitboard_search if bitboard.supports(position) else plain_search


def _prove(position: Position) -> Search[Proof[Move]]:
    return _search_for(position).prove(position)


def _new_plan(view: PlayerView) -> Search[Plan]:
    search, is_lost = _search_for(view.sample()), False
    if len(view.unseen) > 1:
        if moves := (yield from search.best_plan(view)):
            return Plan(tuple(moves))
    elif proof := (yield from within(_EFFORT_A_PLAN, search.prove(view.sample()))):
        if proof.moves is not None:
            return (yield from _winning_plan(view, proof.moves))
        is_lost = bool(proof.flaw)
    gain = search.find_gain(view, _STATES_FOR_A_GAIN)
    if not (gain.moves or gain.flaw or is_lost) and len(view.unseen) < 2:
        # A late hint is better than none.
        proof = yield from within(_EFFORT_AS_A_LAST_RESORT, search.prove(view.sample()))
        if proof and proof.moves is not None:
            return (yield from _winning_plan(view, proof.moves))
    return Plan(tuple(gain.moves or ()), 0.0 if is_lost else None)


def _winning_plan(view: PlayerView, win: Sequence[Move]) -> Search[Plan]:
    shorter = yield from within(_EFFORT_A_PLAN, shorten(view.sample(), win))
    return Plan(tuple(shorter or win), 1.0)
