"""Try every sensible line."""

from __future__ import annotations

from ..search.budget import MOST_STATES, Search
from .state import DanceState, Route
from .tree import GameTree

_WORK_A_STATE, _WORK_A_CHOICE = 9, 22


class Exhaustive:
    """A depth-first search that can be paused and resumed.

    Args:
        lost: The keys of states that are proved lost. It adds to them, so that searches of one
            game can build on each other.
    """

    def __init__(self, tree: GameTree, start: DanceState, lost: set[bytes] | None = None) -> None:
        self._tree = tree
        self._stack: list[tuple[int, Route, DanceState]] = [(0, (0, 0), start)]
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
        tree, stack, path, lost = self._tree, self._stack, self._path, self._lost
        while stack and self.win is None and self._choices < states and len(lost) < MOST_STATES:
            yield _WORK_A_STATE
            depth, route, state = stack.pop()
            while self._open and self._open[-1][0] >= depth:
                lost.add(self._open.pop()[1])
            moves = tree.moves(state)
            path[depth:] = [route]
            # Only states with a choice are remembered: a forced line soon reaches one.
            if len(moves) > 1:
                if (key := state.key()) in lost:
                    continue
                yield _WORK_A_CHOICE
                self._choices += 1
                self._open.append((depth, key))
                if tree.is_hopeless(state):
                    continue
            elif not state.left:
                self.win = path[1:]
            stack += [(depth + 1, route, after) for route, after in reversed(moves)]
        if self.refuted:
            lost.update(key for _, key in self._open)
