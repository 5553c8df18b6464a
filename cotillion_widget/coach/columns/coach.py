"""The `Coach` for games with columns.

Its hints come as plans, since moves that were chosen one by one could go round for ever. It gives
only chances that are proved. An estimate from the guesses that a hint has time for is often more
than 5 points from the average of those that follow it.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ...engine.cards.move import Move
from ...engine.positions.position import PlayerView, Position
from ...engine.rules.rules import Rules
from ..interface import Coach, Hint, Prove
from ..search.budget import Search, within
from ..search.proof import Proof
from .bitboard import search as bitboard_search
from .bitboard import shortening as bitboard_shortening
from .bitboard.state import supports
from .reasons import cost_in_words, reason_for
from .stacks import planning as stack_planning
from .stacks import search as stack_search

_EFFORT_A_PLAN = 0.12
_EFFORT_A_DEAL_OF_WHOLE_SUITS = 0.25
_MOST_KEPT = 5000  # With ten times as many, hints late in a long run took up to 0.9 s.


class _Searches(NamedTuple):
    """What stacks/ and bitboard/ each offer."""

    prove: Prove
    shorten: Callable[[Position, Sequence[Move]], Search[Sequence[Move]]]
    best_plan: Callable[[PlayerView], Search[list[Move]]]


_ON_STACKS = _Searches(stack_search.prove, stack_search.shorten, stack_planning.best_plan)
_ON_BITBOARDS = _Searches(
    bitboard_search.prove, bitboard_shortening.shorten, bitboard_search.best_plan
)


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
        return _searches_for(start).shorten(start, win)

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
        if plan := self._plans.get((view, view.stock_seen)):
            return plan.chance
        return _chance_from((yield from _brief_proof(view)))

    def cost_in_words(self, view: PlayerView, move: Move) -> str | None:
        return cost_in_words(view, move)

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


def _searches_for(position: Position) -> _Searches:
    """Return the quickest searches that can hold a position."""
    return _ON_BITBOARDS if supports(position) else _ON_STACKS


def _prove(position: Position) -> Search[Proof[Move]]:
    return _searches_for(position).prove(position)


def _brief_proof(view: PlayerView) -> Search[Proof[Move]]:
    """Solve a view for as long as a hint may, if it leaves no doubt where each card is."""
    if len(view.unseen) > 1:
        return Proof()
    return (yield from within(_EFFORT_A_PLAN, _prove(view.sample()))) or Proof()


def _chance_from(proof: Proof[Move]) -> float | None:
    return float(proof.moves is not None) if proof.is_decided else None


def _new_plan(view: PlayerView) -> Search[Plan]:
    position, proof = view.sample(), (yield from _brief_proof(view))
    searches = _searches_for(position)
    if proof.moves is None:
        moves: Sequence[Move] = yield from searches.best_plan(view)
    else:
        shorter = yield from within(_EFFORT_A_PLAN, searches.shorten(position, proof.moves))
        moves = shorter or proof.moves
    return Plan(tuple(moves), _chance_from(proof))
