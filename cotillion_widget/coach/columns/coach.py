"""The `Coach` for games with columns.

Its hints come as plans, since moves that were chosen one by one could go round for ever.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Protocol

from ...engine.families import family_for
from ...engine.moves import DRAW, Move
from ...engine.position import PlayerView, Position
from ...engine.rules import Rules
from ..calibration import Evidence
from ..interface import Coach, Hint, Mistake, Prove, ReviewedMove
from ..search.budget import Search, within
from ..search.proof import Proof
from . import bitboard, bitboard_search, plain_search
from .reasons import reason_for
from .shortening import shorten

_EFFORT_A_PLAN, _EASY_EFFORT = 0.12, 0.03
_EFFORT_AS_A_LAST_RESORT = 1
_STATES_FOR_A_GAIN, _STATES_AT_THE_TABLE = 3000, 150
_MOST_KEPT = 50_000
_LEAST_LOSS = 0.1  # More than in the dances, since these chances come from fewer guesses.


class ColumnSearch(Protocol):
    """What bitboard_search.py and plain_search.py each offer."""

    def prove(self, position: Position) -> Search[Proof[Move]]: ...
    def find_gain(self, view: PlayerView, most_states: int) -> Proof[Move]: ...
    def best_plan(self, view: PlayerView) -> Search[list[Move]]: ...
    def evidence(self, view: PlayerView) -> Search[Evidence]: ...


class Plan(NamedTuple):
    """Moves that end in a win, a new card or a higher score, and what is proved of the game."""

    moves: tuple[Move, ...]
    proved: Evidence | None = None


class ColumnsCoach(Coach):
    """A coach that keeps each plan that it makes, so that following the hints carries it out."""

    explains_every_hint = True

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self._plans: dict[tuple[PlayerView, bool], Plan] = {}

    def prover(self) -> Prove:
        return _prove

    def shortened(self, start: Position, win: Sequence[Move]) -> Search[Sequence[Move]]:
        return shorten(start, win)

    def is_easily_won(self, start: Position) -> Search[bool]:
        proof = yield from within(_EASY_EFFORT, _prove(start))
        return proof is not None and proof.moves is not None

    def hint(self, view: PlayerView) -> Search[Hint | None]:
        if not (moves := (yield from self.plan(view)).moves):
            return None
        chance = yield from self.chance(view)
        return Hint(moves[0], {moves[0]: chance}, reason_for(view, moves, chance == 1))

    def best_move(self, view: PlayerView) -> Search[Move | None]:
        return next(iter((yield from self.plan(view)).moves), None)

    def evidence(self, view: PlayerView) -> Search[Evidence]:
        if view.status != "playing" or self.is_stuck(view):
            return Evidence("sure" if view.status == "won" else "lost")
        if len(view.unseen) > 1:
            return (yield from _search_for(view.sample()).evidence(view))
        return (yield from self.plan(view)).proved or Evidence("unsolved")

    def mistake(self, played: ReviewedMove) -> Search[Mistake | None]:
        """A move that turns a card is not judged, since its luck cannot be told from its choice."""
        loss = played.chance_before - played.chance_after
        if loss < _LEAST_LOSS or len(played.before.unseen) != len(played.after.unseen):
            return None
        if any(after.player_view() == played.before for after in _neighbours(played.after)):
            return None  # It can be taken back, so the drop is only noise.
        better = yield from self.best_move(played.before)
        if better is None or better == played.move:
            return None
        return Mistake(played.step, played.move, better, loss)

    def is_stuck(self, board: Position | PlayerView) -> bool:
        if not (legal := board.legal_moves):
            return False
        if family_for(self.rules).builds(legal[0]) or (DRAW in legal and not board.stock_seen):
            return False
        view = board.player_view() if isinstance(board, Position) else board
        return bool(_search_for(view.sample()).find_gain(view, _STATES_AT_THE_TABLE).flaw)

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


def _neighbours(view: PlayerView) -> Iterator[Position]:
    """Yield the position after each legal move, with the unseen cards in some order."""
    position = view.sample()
    return map(position.after, position.legal_moves)


def _search_for(position: Position) -> ColumnSearch:
    """Return the quickest search that can hold a position."""
    return bitboard_search if bitboard.supports(position) else plain_search


def _prove(position: Position) -> Search[Proof[Move]]:
    return _search_for(position).prove(position)


def _new_plan(view: PlayerView) -> Search[Plan]:
    search, proved = _search_for(view.sample()), None
    if len(view.unseen) > 1:
        if moves := (yield from search.best_plan(view)):
            return Plan(tuple(moves))
    elif proof := (yield from within(_EFFORT_A_PLAN, search.prove(view.sample()))):
        if proof.moves is not None:
            return Plan(tuple(proof.moves), Evidence("sure"))
        proved = Evidence("lost") if proof.flaw else None
    gain = search.find_gain(view, _STATES_FOR_A_GAIN)
    if not (gain.moves or gain.flaw or proved) and len(view.unseen) < 2:
        # A late hint is better than none.
        proof = yield from within(_EFFORT_AS_A_LAST_RESORT, search.prove(view.sample()))
        if proof and proof.moves is not None:
            return Plan(tuple(proof.moves), Evidence("sure"))
    return Plan(tuple(gain.moves or ()), proved)
