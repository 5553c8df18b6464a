"""A dance as a tree to search: its moves and its greedy finishes."""

from __future__ import annotations

import random
from collections.abc import Iterator
from functools import lru_cache
from itertools import count, islice

from ...engine.cards.card import NO_CARD
from .crowding import Crowding
from .greedy import greedy_finish
from .pruning import sensible
from .state import CompactRules, DanceState, Route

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

    def buried_for_good(self, state: DanceState) -> int | None:
        """Return a card that can never be dug out of the waste, if a quick test finds one."""
        return self._crowding.buried_for_good(state)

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
