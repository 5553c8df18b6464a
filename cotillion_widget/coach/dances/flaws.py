"""Reasons why a dance is lost, each proved by an easier game or a quick test."""

from collections.abc import Iterator
from itertools import combinations

from ...engine.cards.card import DECK
from ...engine.cards.naming import card_name
from ..search.budget import Search
from . import relaxations
from .exhaust import Exhaustive
from .state import CompactRules, DanceState
from .tree import GameTree

_RESERVE_STATES = 2000
_CARD_SET_STATES = 3000


def quick_flaw(tree: GameTree, state: DanceState) -> Search[str | None]:
    """Look briefly for a reason why the state is lost."""
    if (card := tree.buried_for_good(state)) is not None:
        return (
            f"{card_name(DECK[card]).capitalize()} can never be dug out of the waste: too "
            "many cards that are in its way have nowhere to go."
        )
    return (yield from locked_reserve(tree.compact, state))


def locked_reserve(compact: CompactRules, state: DanceState) -> Search[str | None]:
    """Say so if the reserve can never be cleared. The stock's order has no bearing on that."""
    if not any(state.reserve):
        return None
    reason = (
        "The reserve can never be cleared, even with every other card to hand: its cards "
        "cover ones that must be played before them."
    )
    return (yield from _refute(compact, relaxations.freed(state), _RESERVE_STATES, reason))


def refutations(compact: CompactRules, state: DanceState) -> Iterator[Search[str | None]]:
    """Yield ever longer searches for such a reason."""
    # Without spaces, the sets hardly meet. With them, a few always fit in the spaces.
    card_sets = [] if state.spaces else relaxations.card_sets(compact)
    for size in range(1, len(card_sets)):
        for chosen in combinations(card_sets, size):
            names = relaxations.name(chosen)
            reason = f"Even with all other cards out of the way, {names} cannot all get home."
            yield _refute(compact, relaxations.only(state, chosen), _CARD_SET_STATES, reason)


def _refute(
    compact: CompactRules, easier: DanceState, states: int, reason: str
) -> Search[str | None]:
    search = Exhaustive(GameTree(relaxations.easier(compact)), easier)
    yield from search.run(states)
    return reason if search.refuted else None
