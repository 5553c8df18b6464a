"""Try every sensible line."""

from typing import Generic

from .budget import Search
from .space import Route, S, Space

MOST_STATES = 700_000
"""Keeps a search under about 300 MB."""
_WORK_A_STATE, _WORK_A_CHOICE = 9, 22


class Exhaustive(Generic[S]):
    """A depth-first search that can be paused and resumed.

    Args:
        lost: The keys of states that are proved lost. It adds to them, so that searches of one
            game can build on each other.
    """

    def __init__(self, space: Space[S], start: S, lost: set[bytes] | None = None) -> None:
        self._space = space
        self._stack: list[tuple[int, Route, S]] = [(0, (0, 0), start)]
        self._path: list[Route] = []
        self._open: list[tuple[int, bytes]] = []
        self._lost = set() if lost is None else lost
        self._choices = 0
        self.win: list[Route] | None = None

    @property
    def refuted(self) -> bool:
        """Whether every line has been tried, and none wins."""
        return not self._stack and self.win is None

    def run(self, states: int) -> Search[None]:
        """Go on until the search is decided or has met this many states with a choice."""
        space, stack, path, lost = self._space, self._stack, self._path, self._lost
        while stack and self.win is None and self._choices < states and len(lost) < MOST_STATES:
            yield _WORK_A_STATE
            depth, route, state = stack.pop()
            while self._open and self._open[-1][0] >= depth:
                lost.add(self._open.pop()[1])
            moves = space.moves(state)
            path[depth:] = [route]
            # Only states with a choice are remembered: a forced line soon reaches one.
            if len(moves) > 1:
                if (key := state.key()) in lost:
                    continue
                yield _WORK_A_CHOICE
                self._choices += 1
                self._open.append((depth, key))
                if space.is_hopeless(state):
                    continue
            elif not state.left:
                self.win = path[1:]
            stack += [(depth + 1, route, after) for route, after in reversed(moves)]
        if self.refuted:
            lost.update(key for _, key in self._open)
