"""A game without columns, as a `Space` to search."""

from __future__ import annotations

import random
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, count, islice

from ...engine.text.naming import card_name
from ..search.budget import Search
from ..search.exhaust import Exhaustive
from ..search.space import Route
from . import relaxations
from .crowding import Crowding
from .greedy import greedy_finish
from .pruning import sensible
from .state import CARDS, EMPTY, Machine, State

_RESERVE_STATES = 2000
_FAMILY_STATES = 3000
_TRIALS = 24
_LATE_SHARE = 0.45
_CARD_OF = bytes(copy % EMPTY for copy in range(256))


@lru_cache(maxsize=4096)
def _shuffle(number: int, cards: int) -> bytes:
    value = random.Random(number).random
    return bytes(sorted(range(cards), key=lambda _: value()))


class Dance:
    """It remembers what it has proved, so make one for each question.

    Args:
        shunned: Cards that a finish leaves in the waste, where the player fills the spaces.
    """

    def __init__(self, machine: Machine, shunned: frozenset[int] = frozenset()) -> None:
        self.machine = machine
        self._shunned = shunned
        self._crowding = Crowding(machine)

    def moves(self, state: State) -> list[tuple[Route, State]]:
        return sensible(self.machine, state)

    def finish(self, state: State) -> int:
        return greedy_finish(self.machine, state, self._shunned)

    def samples(self, state: State) -> Iterator[State]:
        # Every state gets the same shuffles of the pack, less the cards that it has seen, so
        # that estimates differ only as the states do.
        copies = range(EMPTY * self.machine.rules.decks)
        seen = bytes(n for n in copies if n // EMPTY >= state.stock.count(n % EMPTY))
        for number in count():
            yield state._replace(stock=_shuffle(number, len(copies)).translate(_CARD_OF, seen))

    def is_hopeless(self, state: State) -> bool:
        return self._crowding.buried_for_good(state) is not None

    def flaw(self, state: State) -> Search[str | None]:
        if (card := self._crowding.buried_for_good(state)) is not None:
            return (
                f"{card_name(CARDS[card]).capitalize()} can never be dug out of the waste: too "
                "many cards that are in its way have nowhere to go."
            )
        return (yield from self.lock(state))

    def lock(self, state: State) -> Search[str | None]:
        """Say so if the reserve can never be cleared. The stock's order has no bearing on that."""
        if not any(state.reserve):
            return None
        reason = (
            "The reserve can never be cleared, even with every other card to hand: its cards "
            "cover ones that must be played before them."
        )
        return (yield from self._refute(relaxations.freed(state), _RESERVE_STATES, reason))

    def refutations(self, state: State) -> Iterator[Search[str | None]]:
        # Without spaces, the families hardly meet. With them, a few always fit in the spaces.
        families = [] if state.spaces else relaxations.families(self.machine)
        for size in range(1, len(families)):
            for chosen in combinations(families, size):
                names = relaxations.name(chosen)
                reason = f"Even with all other cards out of the way, {names} cannot all get home."
                yield self._refute(relaxations.only(state, chosen), _FAMILY_STATES, reason)

    def tuned(self, state: State) -> Dance:
        """Return a dance that shuns the cards that end the runs, if its finishes go better."""
        machine = self.machine
        if machine.rules.refill or not state.spaces:
            return self
        late = frozenset(
            card
            for card, (first, *_) in enumerate(machine.slots)
            if len(first.to_come) <= len(machine.plan.runs[first.foundation]) * _LATE_SHARE
        )
        samples = list(islice(self.samples(state), _TRIALS))
        return min(self, Dance(machine, late), key=lambda dance: sum(map(dance.finish, samples)))

    def _refute(self, easier: State, states: int, reason: str) -> Search[str | None]:
        search = Exhaustive(Dance(relaxations.easier(self.machine)), easier)
        yield from search.run(states)
        return reason if search.refuted else None
