"""Find a win from a compact state, or prove that there is none."""

from collections.abc import Iterator
from itertools import islice

from ..search.budget import Search
from ..search.proof import Proof
from . import flaws
from .beam import Guide, beam
from .exhaust import Exhaustive
from .learned.trained import lookahead_for
from .state import CompactRules, DanceState, Route
from .tree import GameTree

EASY_WIDTH = 2
"""Daily deals, and those of `seed_for`, are ones that a beam this wide wins."""
_WIDTHS = [4**n for n in range(8)]
_STATES_PER_WIDTH = 110  # Gives the exhaustive search about as long as the beams.
_WIDEST_UNGUIDED = 64  # Past this, a network that can guide the beam does better.


class Prover:
    """A solver that builds on what it has proved. Use one for all the positions of a question."""

    def __init__(self, compact: CompactRules) -> None:
        self._tree = GameTree(compact)
        self._lost: set[bytes] = set()

    def prove(self, state: DanceState) -> Search[Proof[Route]]:
        """Search ever longer, until the state is decided or memory would run short.

        The proof's moves go only as far as a state from which greedy play wins.
        """
        for attempt in self._attempts(state):
            if (proof := (yield from attempt)).is_decided:
                return proof
        return Proof()

    def _attempts(self, state: DanceState) -> Iterator[Search[Proof[Route]]]:
        tree, lookahead = self._tree, lookahead_for(self._tree.compact, state)
        exhaustive = Exhaustive(tree, state, self._lost)
        refutations = flaws.refutations(tree.compact, state)

        def by_beam(width: int, guide: Guide | None = None) -> Search[Proof[Route]]:
            left, node = yield from beam(tree, state, width, guide)
            return Proof(None if left else node.routes())

        def by_reason(search: Search[str | None]) -> Search[Proof[Route]]:
            return Proof(flaw=(yield from search))

        def by_exhaustion(states: int) -> Search[Proof[Route]]:
            yield from exhaustive.run(states)
            return Proof(
                exhaustive.win, "Every line of play ends in a loss." if exhaustive.refuted else None
            )

        for width in _WIDTHS:
            guided = state.stock and lookahead
            if width <= _WIDEST_UNGUIDED or not guided:
                yield by_beam(width)
            if width == _WIDTHS[2]:  # A wider beam can miss what a narrow one finds.
                yield by_beam(EASY_WIDTH)
            if width == 1:
                yield by_reason(flaws.quick_flaw(tree, state))
            elif state.stock and lookahead:
                yield by_beam(2 * width, lookahead.ratings)
            yield from map(by_reason, islice(refutations, 8 * width))
            yield by_exhaustion(_STATES_PER_WIDTH * width)
