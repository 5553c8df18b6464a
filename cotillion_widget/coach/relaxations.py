"""Easier games that can be searched to the end. If one cannot be won, nor can the real one.

In each, the player fills the spaces and never has to play. Such a player can copy any real line,
since a refill is a play from the waste to a space, after a draw if need be.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

from ..engine.errors import listed
from ..engine.naming import SUIT_NAMES, rank_name
from .budget import Search
from .exhaust import Exhaustive
from .state import CARDS, EMPTY, NO_CARD, Machine, State, machine_for

_RESERVE_STATES = 2000
_FAMILY_STATES = 3000


def _easier(machine: Machine) -> Machine:
    return machine_for(machine.rules.replace(refill=False, must_play=False))


def _refuted(machine: Machine, state: State, states: int) -> Search[bool]:
    search = Exhaustive(machine, state)
    yield from search.run(states)
    return search.refuted


def reserve_is_locked(machine: Machine, state: State) -> Search[bool]:
    """Whether the reserve cannot be cleared even with every other card in a space of its own."""
    loose = state.spaces.replace(NO_CARD, b"") + state.waste + state.stock
    freed = state._replace(spaces=loose, waste=b"", stock=b"")
    return any(state.reserve) and (yield from _refuted(_easier(machine), freed, _RESERVE_STATES))


def _families(machine: Machine) -> list[frozenset[int]]:
    """Split the cards into sets that share no foundation."""
    families: list[frozenset[int]] = []
    for run in {frozenset(map(CARDS.index, run)) for run in machine.plan.runs.values()}:
        joined = run.union(*(family for family in families if family & run))
        families = [family for family in families if not family & run] + [joined]
    return sorted(families, key=min)


def _only(state: State, cards: frozenset[int]) -> State:
    """Take every other card off the table. They can only have been in the way."""
    others = bytes(card for card in range(EMPTY) if card not in cards)
    spaces = bytes(card if card in cards else EMPTY for card in state.spaces)
    waste, stock, *reserve = (
        pile.translate(None, others) for pile in (state.waste, state.stock, *state.reserve)
    )
    left = sum(map(len, (waste, stock, *reserve, spaces.replace(NO_CARD, b""))))
    return State(state.wanted, tuple(reserve), spaces, waste, stock, state.redeals, left)


def tangles(machine: Machine, state: State) -> Iterator[Search[str | None]]:
    """Try ever more families together. Each search names them if they cannot all get home."""
    easier, families = _easier(machine), _families(machine)
    for size in range(1, len(families)):
        for chosen in combinations(families, size):
            yield _tangle(easier, state, chosen)


def _tangle(easier: Machine, state: State, chosen: Sequence[frozenset[int]]) -> Search[str | None]:
    part = _only(state, frozenset().union(*chosen))
    if (yield from _refuted(easier, part, _FAMILY_STATES)):
        return f"Even with all other cards out of the way, {_name(chosen)} cannot all get home."
    return None


def _name(families: Iterable[frozenset[int]]) -> str:
    names = []
    for family in families:
        cards = [CARDS[card] for card in sorted(family)]
        ranks = "" if len(cards) == 13 else f" {', '.join(rank_name(card[0]) for card in cards)}"
        names.append(f"the {SUIT_NAMES[cards[0].suit]}s{ranks and f' ({ranks.strip()})'}")
    return listed(names)
