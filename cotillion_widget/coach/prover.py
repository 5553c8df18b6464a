"""Find a win from a compact state, or prove that there is none."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from .dances.dance import Dance
from .dances.state import Machine, State
from .expert.trained import expert_for
from .search.beam import Guide, beam
from .search.budget import Search
from .search.exhaust import Exhaustive
from .search.space import Route

_WIDTHS = [4**n for n in range(8)]
_STATES_PER_WIDTH = 110  # Gives the exhaustive search about as long as the beams.
_WIDEST_UNGUIDED = 64  # Past this, a network that can guide the beam does better.


class Proof(NamedTuple):
    """The moves after which greedy play wins, or why there are none, or neither."""

    win: list[Route] | None = None
    flaw: str | None = None


class Prover:
    """It builds on what it has proved, so use one for all the positions of a question."""

    def __init__(self, machine: Machine) -> None:
        self._space = Dance(machine)
        self._lost: set[bytes] = set()

    def prove(self, state: State) -> Search[Proof]:
        """Search ever longer, until the state is decided or memory would run short."""
        for attempt in self._attempts(state):
            if (proof := (yield from attempt)) != Proof():
                return proof
        return Proof()

    def _attempts(self, state: State) -> Iterator[Search[Proof]]:
        space, expert = self._space, expert_for(self._space.machine, state)
        exhaustive, refutations = Exhaustive(space, state, self._lost), space.refutations(state)

        def by_beam(width: int, guide: Guide[State] | None = None) -> Search[Proof]:
            left, node = yield from beam(space, state, width, guide)
            return Proof(None if left else node.routes())

        def by_reason(search: Search[str | None]) -> Search[Proof]:
            return Proof(flaw=(yield from search))

        def by_exhaustion(states: int) -> Search[Proof]:
            yield from exhaustive.run(states)
            return Proof(
                exhaustive.win, "Every line of play ends in a loss." if exhaustive.refuted else None
            )

        for width in _WIDTHS:
            guided = state.stock and expert
            if width <= _WIDEST_UNGUIDED or not guided:
                yield by_beam(width)
            if width == 1:
                yield by_reason(space.flaw(state))
            elif state.stock and expert:
                yield by_beam(2 * width, expert.ratings)
            yield from map(by_reason, islice(refutations, 8 * width))
            yield by_exhaustion(_STATES_PER_WIDTH * width)
