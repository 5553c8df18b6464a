"""Try every sensible line."""

from .budget import Search
from .crowding import Crowding
from .pruning import sensible
from .state import Machine, Route, State

MOST_STATES = 700_000
"""Keeps a search under about 300 MB."""


class Exhaustive:
    """A depth-first search that can be paused and resumed."""

    def __init__(self, machine: Machine, start: State) -> None:
        self._machine = machine
        self._stack: list[tuple[int, Route, State]] = [(0, (0, 0), start)]
        self._crowding = Crowding(machine)
        self._path: list[Route] = []
        self.seen: set[bytes] = set()
        self.win: list[Route] | None = None

    @property
    def refuted(self) -> bool:
        """Whether every line has been tried, and none wins."""
        return not self._stack and self.win is None

    def run(self, states: int) -> Search[None]:
        """Go on until the search is decided or has seen this many states."""
        machine, stack, path, seen = self._machine, self._stack, self._path, self.seen
        while stack and self.win is None and len(seen) < min(states, MOST_STATES):
            yield
            depth, route, state = stack.pop()
            moves = sensible(machine, state)
            path[depth:] = [route]
            # Only states with a choice are remembered: a forced line soon reaches one.
            if len(moves) > 1:
                if (key := state.key()) in seen:
                    continue
                seen.add(key)
                if self._crowding.buried_for_good(state) is not None:
                    continue
            elif not state.left:
                self.win = path[1:]
            stack += [(depth + 1, route, after) for route, after in reversed(moves)]
