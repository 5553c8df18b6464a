"""Sweep through the states of a game again and again, each time twice as widely.

States wait in a queue for each number of moves from the start, and a sweep takes the cheapest few
from each queue in turn. A single queue would spend all its time behind one early mistake, among
the very many states that look nearly won. No state is dropped, so running out of them is a proof.

A deal to the columns begins a new row of queues. It makes the columns so much worse that no weight
could say when it is due.
"""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import count, repeat, takewhile
from operator import attrgetter

from ....engine.cards.move import Move
from ...search.budget import MOST_STATES
from .laws import CardMove, StackLaws, StockMove, Tableau, after

_ROUNDING = 1e-6
_WORK_A_STATE, _WORK_A_MOVE, _WORK_A_DEAL, _WORK_A_STACK, _WORK_A_PROOF = 13, 3, 10, 20, 50
_WORK_TO_BEGIN, _WORK_A_SLICE = 300, 500
_STATES_A_STACK = 2  # In memory.

_key_of, _cost_of, _disorder_of = map(attrgetter, ("key", "cost", "disorder"))


@dataclass(slots=True)
class State:
    """A tableau, with the sums over its stacks and the way there."""

    tableau: Tableau
    redeals: int
    key: int
    cost: float
    disorder: int
    moves: int
    parent: State | None
    way: CardMove | StockMove | None


_Waiting = tuple[float, int, int, float, int, State, CardMove | StockMove]
"""A state's priority, a tie-breaker, its three sums and the way there. It has no tableau yet."""

_Place = tuple[int, int]
"""A queue's number of deals to the columns, and its number of moves since the last."""


class Sweeps:
    """A search that yields each state once, with the work of any slice that has just ended.

    Args:
        width: How many states the first sweep takes from each queue.
        most_moves: How far from the start it may go.
        is_hopeless: A proof that a tableau is lost, so that no move from it is tried.

    Attributes:
        exhausted: Whether every state has been yielded that those two allow.
    """

    def __init__(
        self,
        laws: StackLaws,
        width: int = 1,
        most_moves: float = math.inf,
        is_hopeless: Callable[[Tableau], bool] | None = None,
    ) -> None:
        self.laws, self.exhausted = laws, False
        self._width, self._most_moves, self._is_hopeless = width, most_moves, is_hopeless
        self._queues = defaultdict[_Place, list[_Waiting]](list, {(0, 0): []})
        self._seen: set[int] = set()
        self._repeats: dict[int, int] = {}

    def __iter__(self) -> Iterator[tuple[int, State]]:
        laws, seen, width = self.laws, self._seen, self._width
        state = State(laws.start, laws.redeals, *_sums(laws.start, laws.redeals), 0, None, None)
        seen.add(state.key)
        yield _WORK_TO_BEGIN, state
        work = self._expand(state, place=(0, 0))
        while any(self._queues.values()):
            for place, queue in self._queues_of_a_sweep():
                for _ in range(min(width, len(queue))):
                    state = _arrived(heappop(queue))
                    if work < _WORK_A_SLICE:
                        yield 0, state
                    elif len(seen) + _STATES_A_STACK * len(laws.stacks) > MOST_STATES:
                        return
                    else:
                        yield work, state
                        work = 0
                    work += self._expand(state, place)
            width *= 2
        self.exhausted = True

    def _queues_of_a_sweep(self) -> Iterator[tuple[_Place, list[_Waiting]]]:
        """Yield the queues that have states. The sweep adds queues as it goes."""
        queues = self._queues
        for deals in takewhile(lambda deals: (deals, 0) in queues, count()):
            lowest, in_vain = math.inf, 0
            for place in takewhile(queues.__contains__, zip(repeat(deals), count())):
                if queue := queues[place]:
                    _, _, _, cost, _, _, _ = queue[0]
                    if cost < lowest - _ROUNDING:
                        lowest, in_vain = cost, 0
                    elif (in_vain := in_vain + 1) > self.laws.weights.patience:
                        break
                    yield place, queue

    def _expand(self, state: State, place: _Place) -> int:
        """Queue the new states that one move reaches, and return the work of that."""
        tableau, key, cost, disorder = state.tableau, state.key, state.cost, state.disorder
        work = _WORK_A_STATE + (_WORK_A_PROOF if self._is_hopeless else 0)
        if state.moves >= self._most_moves or (self._is_hopeless and self._is_hopeless(tableau)):
            return work
        laws, seen, repeats, (deals, since) = self.laws, self._seen, self._repeats, place
        known_stacks, cost_of_repeats = len(laws.stacks), laws.weights.repeats
        card_moves, stock_move = laws.moves(tableau, state.redeals)
        queue = self._queues[deals, since + 1]

        def meet(key: int, cost: float, disorder: int, way: CardMove | StockMove) -> None:
            seen.add(key)
            repeats[disorder] = met = repeats.get(disorder, 0) + 1
            priority = cost + cost_of_repeats * met.bit_length()
            heappush(queue, (priority, -len(seen), key, cost, disorder, state, way))

        for card_move in card_moves:
            source, target, _, rest, grown = card_move
            old, there = tableau[source], tableau[target]
            if (new_key := key - old.key - there.key + rest.key + grown.key) not in seen:
                meet(
                    new_key,
                    cost - old.cost - there.cost + rest.cost + grown.cost,
                    disorder - old.disorder - there.disorder + rest.disorder + grown.disorder,
                    card_move,
                )
        if stock_move:
            work += _WORK_A_DEAL
            if not laws.family.has_waste:
                queue = self._queues[deals + 1, 0]
            if (sums := _sums(stock_move.tableau, stock_move.redeals))[0] not in seen:
                meet(*sums, stock_move)
        return (
            work
            + _WORK_A_MOVE * len(card_moves)
            + _WORK_A_STACK * (len(laws.stacks) - known_stacks)
        )

    def path(self, state: State) -> list[Move]:
        """Return the moves from the start to a state."""
        moves, carries = [], self.laws.family.carries
        while state.parent and state.way:
            way, state = state.way, state.parent
            moves.append(way.move if isinstance(way, StockMove) else carries[way[:3]])
        return moves[::-1]


def _arrived(waiting: _Waiting) -> State:
    _, _, key, cost, disorder, parent, way = waiting
    if isinstance(way, StockMove):
        tableau, redeals = way.tableau, way.redeals
    else:
        tableau, redeals = after(parent.tableau, way), parent.redeals
    return State(tableau, redeals, key, cost, disorder, parent.moves + 1, parent, way)


def _sums(tableau: Tableau, redeals: int) -> tuple[int, float, int]:
    """Return a state's key, which counts the redeals, and its cost and disorder."""
    return (
        sum(map(_key_of, tableau), redeals),
        sum(map(_cost_of, tableau)),
        sum(map(_disorder_of, tableau)),
    )
