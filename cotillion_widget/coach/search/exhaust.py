"""Try every sensible line."""

from typing import Generic

from .budget import Search
from .space import Route, S, Space

MOST_STATES = 700_000
"""Keeps a search under about 300 MB."""


class Exhaustive(Generic[S]):
    """A depth-first search that can be paused and resumed."""

    def __init__(self, space: Space[S], start: S) -> None:
        self._space = space
        self._stack: list[tuple[int, Route, S]] = [(0, (0, 0), start)]
        self._path: list[Route] = []
        self.seen: set[bytes] = set()
        self.win: list[Route] | None = None

    @property
    def refuted(self) -> bool:
        """Whether every line has been tried, and none wins."""
        return not self._stack and self.win is None

    def run(self, states: int) -> Search[None]:
        """Go on until the search is decided or has seen this many states."""
        space, stack, path, seen = self._space, self._stack, self._path, self.seen
        while stack and self.win is None and len(seen) < min(states, MOST_STATES):
            yield
            depth, route, state = stack.pop()
            moves = space.moves(state)
            path[depth:] = [route]
            # Only states with a choice are remembered: a forced line soon reaches one.
            if len(moves) > 1:
                if (key := state.key()) in seen:
                    continue
                seen.add(key)
                if space.is_hopeless(state):
                    continue
            elif not state.left:
                self.win = path[1:]
            stack += [(depth + 1, route, after) for route, after in reversed(moves)]
