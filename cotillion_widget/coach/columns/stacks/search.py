"""Solve a game with columns, and shorten its wins."""

import math
from collections.abc import Sequence
from functools import partial

from ....engine.cards.move import Move
from ....engine.positions.playout import play_out
from ....engine.positions.position import Position
from ...search.budget import Search, within
from ...search.proof import NO_LINE_WINS, Proof
from ..tables import columns_for
from .deadlocks import can_deadlock, is_deadlocked
from .laws import StackLaws
from .sweeps import Sweeps
from .weights import Weights, weights_for

_SHORTENING_EFFORT, _SHORTENING_WIDTH = 0.1, 32
_WORK_A_GREEDY_MOVE = 20


def prove(position: Position) -> Search[Proof[Move]]:
    """Find a win, or prove that there is none."""
    is_won = play_out(position, None, greedy := list[Move]()).status == "won"
    yield _WORK_A_GREEDY_MOVE * len(greedy)
    if is_won:
        return Proof(greedy)
    weights = weights_for(columns_for(position.rules)).solving
    return (yield from _first_win(_sweeps_from(position, weights, width=1)))


def shorten(start: Position, win: Sequence[Move]) -> Search[Sequence[Move]]:
    """Return a shorter win, or else the same. A wider sweep makes fewer needless moves."""
    weights = weights_for(columns_for(start.rules)).shortening
    sweeps = _sweeps_from(start, weights, _SHORTENING_WIDTH, most_moves=len(win) - 1)
    proof = yield from within(_SHORTENING_EFFORT, _first_win(sweeps))
    return proof.moves if proof and proof.moves else win


def _sweeps_from(
    position: Position, weights: Weights, width: int, most_moves: float = math.inf
) -> Sweeps:
    family = columns_for(position.rules)
    is_hopeless = partial(is_deadlocked, family) if can_deadlock(family) else None
    return Sweeps(StackLaws(position, weights), width, most_moves, is_hopeless)


def _first_win(sweeps: Sweeps) -> Search[Proof[Move]]:
    is_won = sweeps.laws.is_won
    for work, state in sweeps:
        if is_won(state.tableau):
            return Proof(sweeps.path(state))
        if work:
            yield work
    return Proof(flaw=NO_LINE_WINS if sweeps.exhausted else None)
