"""Follow the most promising state that has been met, and meet none twice."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator
from heapq import heappop, heappush
from typing import Any, Generic, TypeVar

from .budget import MOST_STATES
from .proof import Proof

M = TypeVar("M")
S = TypeVar("S", bound=Hashable)


class BestFirst(Generic[M, S]):
    """A search that yields states, cheapest first. It suits games whose moves can be taken back.

    Args:
        children: Yields each move from a state, with the state that it leads to.
        key: Gives a value that is equal for states that are as good as each other.
    """

    def __init__(
        self,
        start: S,
        children: Callable[[S], Iterable[tuple[M, S]]],
        cost: Callable[[S], float],
        key: Callable[[S], Hashable] = lambda state: state,
    ) -> None:
        self._start, self._children, self._cost, self._key = start, children, cost, key
        self._parents: dict[Hashable, tuple[M, S] | None] = {key(start): None}
        self.exhausted = False
        """Whether every state that can be reached has been yielded."""

    def __iter__(self) -> Iterator[S]:
        parents, key, cost = self._parents, self._key, self._cost
        waiting = [(0.0, 0, self._start)]
        while waiting and len(parents) < MOST_STATES:
            yield (state := heappop(waiting)[2])
            for move, child in self._children(state):
                if (found := key(child)) not in parents:
                    parents[found] = move, state
                    heappush(waiting, (cost(child), -len(parents), child))
        self.exhausted = not waiting

    @property
    def met(self) -> int:
        """How many states have been met, yielded or not."""
        return len(self._parents)

    def without_success(self) -> Proof[Any]:
        """Return what is proved, given that no state that was yielded is the goal."""
        return Proof(flaw="No line of play wins." if self.exhausted else None)

    def path(self, state: S) -> list[M]:
        """Return the moves from the start to a state that was yielded."""
        moves = []
        while step := self._parents[self._key(state)]:
            move, state = step
            moves.append(move)
        return moves[::-1]
