"""Find where a line of play stops being winnable."""

from ..engine.cards.move import Move
from ..engine.positions.position import Position
from .coaches import coach_for
from .search.budget import Search, within
from .solver import Solution, solving

_FIRST_PROBE = 0.02
_GROWTH = 2


class Bounds:
    """The last winnable step and the first lost step of a line, as far as they are proved.

    A win from a step is a win from all before it, and a loss is a loss from all after it.

    Attributes:
        winnable: The last step that is proved winnable, or -1. `winning_line` wins from it.
        unwinnable: The first step that is proved lost, or one past the end. `flaw` says why.
    """

    def __init__(self, moves: tuple[Move, ...], positions: tuple[Position, ...]) -> None:
        self._moves, self._positions = moves, positions
        self._prove = coach_for(positions[0].rules).prover()
        self._searches: dict[int, Search[Solution]] = {}
        self._spent: set[int] = set()
        self.winnable, self.unwinnable = -1, len(positions)
        self.winning_line: tuple[Move, ...] = ()
        self.flaw = ""

    def close_in(self) -> Search[None]:
        """Narrow the bounds with ever longer searches, until they meet."""
        effort = _FIRST_PROBE
        yield from self._probe(len(self._moves), effort)
        while {
            self.winnable + 1,
            self.unwinnable - 1,
        } - self._spent and self.unwinnable - self.winnable > 1:
            yield from self._narrow(effort)
            effort *= _GROWTH

    def _narrow(self, effort: float) -> Search[None]:
        """Bisect from both sides, as far as the steps that are too hard for this effort."""
        hard: list[int] = []
        while True:
            hard = sorted(step for step in hard if self.winnable < step < self.unwinnable)
            edges = [self.winnable, *hard, self.unwinnable]
            low, high = max(edges[:2], edges[-2:], key=lambda gap: gap[1] - gap[0])
            if high - low < 2:
                return
            if not (yield from self._probe(step := (low + high) // 2, effort)):
                hard.append(step)

    def _probe(self, step: int, effort: float) -> Search[bool]:
        """Go on solving one step, and return whether that decided it."""
        if step in self._spent:
            return False
        search = self._searches.setdefault(step, solving(self._positions[step], self._prove))
        if not (solution := (yield from within(effort, search))):
            return False
        self._spent.add(step)
        if solution.verdict == "unwinnable":
            self.unwinnable, self.flaw = step, solution.reason
        elif solution.verdict == "winnable":
            line = solution.moves
            while line and line[:1] == self._moves[step : step + 1]:
                step, line = step + 1, line[1:]
            self.winnable, self.winning_line = step, line
        return solution.verdict != "unknown"
