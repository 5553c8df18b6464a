"""A dance as a tree to search: its moves, its greedy finishes and its refutations."""

from __future__ import annotations

import random
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, count, islice

from ...engine.cards import DECK, NO_CARD
from ...engine.text.naming import card_name
from ..search.budget import Search
from . import relaxations
from .crowding import Crowding
from .exhaust import Exhaustive
from .greedy import greedy_finish
from .pruning import sensible
from .state import CompactRules, DanceState, Route

_RESERVE_STATES = 2000
_CARD_SET_STATES = 3000
_TRIALS = 24
_LATE_SHARE = 0.45
_CARD_OF = bytes(copy % NO_CARD for copy in range(256))


@lru_cache(maxsize=4096)
def _shuffle(number: int, cards: int) -> bytes:
    value = random.Random(number).random
    return bytes(sorted(range(cards), key=lambda _: value()))


class GameTree:
    """All that a search knows of a dance. It remembers its proofs, so make one for each question.

    Args:
        shunned: Cards that a finish leaves in the waste, where the player fills the spaces.
    """

    def __init__(self, compact: CompactRules, shunned: frozenset[int] = frozenset()) -> None:
        self.compact = compact
        self._shunned = shunned
        self._crowding = Crowding(compact)

    def moves(self, state: DanceState) -> list[tuple[Route, DanceState]]:
        """Return moves and their results, greedy first. If any move wins, one of these does."""
        return sensible(self.compact, state)

    def finish(self, state: DanceState) -> int:
        """Play greedily to the end, and return how many cards are left."""
        return greedy_finish(self.compact, state, self._shunned)

    def samples(self, state: DanceState) -> Iterator[DanceState]:
        """Yield the state with its unseen cards in one order after another."""
        # Every state gets the same shuffles of the pack, less the cards that it has seen, so
        # that estimates differ only as the states do.
        copies = range(NO_CARD * self.compact.rules.decks)
        seen = bytes(n for n in copies if n // NO_CARD >= state.stock.count(n % NO_CARD))
        for number in count():
            yield state._replace(stock=_shuffle(number, len(copies)).translate(_CARD_OF, seen))

    def is_hopeless(self, state: DanceState) -> bool:
        """Whether a quick test proves that the state is lost."""
        return self._crowding.buried_for_good(state) is not None

    def flaw(self, state: DanceState) -> Search[str | None]:
        """Look briefly for a reason why the state is lost."""
        if (card := self._crowding.buried_for_good(state)) is not None:
            return (
                f"{card_name(DECK[card]).capitalize()} can never be dug out of the waste: too "
                "many cards that are in its way have nowhere to go."
            )
        return (yield from self.lock(state))

    def lock(self, state: DanceState) -> Search[str | None]:
        """Say so if the reserve can never be cleared. The stock's order has no bearing on that."""
        if not any(state.reserve):
            return None
        reason = (
            "The reserve can never be cleared, even with every other card to hand: its cards "
            "cover ones that must be played before them."
        )
        return (yield from self._refute(relaxations.freed(state), _RESERVE_STATES, reason))

    def refutations(self, state: DanceState) -> Iterator[Search[str | None]]:
        """Yield ever longer searches for such a reason."""
        # Without spaces, the sets hardly meet. With them, a few always fit in the spaces.
        card_sets = [] if state.spaces else relaxations.card_sets(self.compact)
        for size in range(1, len(card_sets)):
            for chosen in combinations(card_sets, size):
                names = relaxations.name(chosen)
                reason = f"Even with all other cards out of the way, {names} cannot all get home."
                yield self._refute(relaxations.only(state, chosen), _CARD_SET_STATES, reason)

    def tuned(self, state: DanceState) -> GameTree:
        """Return a tree that shuns the cards that end the runs, if its finishes go better."""
        compact = self.compact
        if compact.rules.refill or not state.spaces:
            return self
        late = frozenset(
            card
            for card, (first, *_) in enumerate(compact.slots)
            if len(first.to_come) <= len(compact.family.runs[first.foundation]) * _LATE_SHARE
        )
        samples = list(islice(self.samples(state), _TRIALS))
        return min(self, GameTree(compact, late), key=lambda tree: sum(map(tree.finish, samples)))

    def _refute(self, easier: DanceState, states: int, reason: str) -> Search[str | None]:
        search = Exhaustive(GameTree(relaxations.easier(self.compact)), easier)
        yield from search.run(states)
        return reason if search.refuted else None
