"""Follow the most promising state that has been met, and meet none twice."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator
from heapq import heappop, heappush
from typing import Any, Generic, TypeVar

from ...search.budget import MOST_STATES
from ...search.proof import NO_LINE_WINS, Proof

M = TypeVar("M")
S = TypeVar("S", bound=Hashable)


class BestFirst(Generic[M, S]):
    """A search that yields states, cheapest first. It suits games whose moves can be taken back.

    Args:
        children: Yields each move from a state, with the state that it leads to.
    """

    def __init__(
        self,
        start: S,
        children: Callable[[S], Iterable[tuple[M, S]]],
        cost: Callable[[S], float],
    ) -> None:
        self._start, self._children, self._cost = start, children, cost
        self._parents: dict[S, tuple[M, S] | None] = {start: None}
        self.exhausted = False
        """Whether every state that can be reached has been yielded."""

    def __iter__(self) -> Iterator[S]:
        parents, cost = self._parents, self._cost
        waiting = [(0.0, 0, self._start)]
        while waiting and len(parents) < MOST_STATES:
            yield (state := heappop(waiting)[2])
            for move, child in self._children(state):
                if child not in parents:
                    parents[child] = move, state
                    heappush(waiting, (cost(child), -len(parents), child))
        self.exhausted = not waiting

    def without_success(self) -> Proof[Any]:
        """Return what is proved, given that no state that was yielded is the goal."""
        return Proof(flaw=NO_LINE_WINS if self.exhausted else None)

    def path(self, state: S) -> list[M]:
        """Return the moves from the start to a state that was yielded."""
        moves = []
        while step := self._parents[state]:
            move, state = step
            moves.append(move)
        return moves[::-1]
