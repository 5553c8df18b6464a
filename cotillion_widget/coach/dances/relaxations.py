"""Easier games that can be searched to the end. If one cannot be won, nor can the real one.

In each, the player fills the spaces and never has to play. Such a player can copy any real line,
since a refill is a play from the waste to a space, after a draw if need be.
"""

from collections.abc import Iterable

from ...engine.text.naming import SUIT_NAMES, rank_name
from ...errors import listed
from .state import CARDS, EMPTY, NO_CARD, Machine, State, machine_for


def easier(machine: Machine) -> Machine:
    """Return the machine of such a player."""
    return machine_for(machine.rules.replace(refill=False, must_play=False))


def freed(state: State) -> State:
    """Give every card outside the reserve a space of its own."""
    loose = state.spaces.replace(NO_CARD, b"") + state.waste + state.stock
    return state._replace(spaces=loose, waste=b"", stock=b"")


def families(machine: Machine) -> list[frozenset[int]]:
    """Split the cards into sets that share no foundation."""
    found: list[frozenset[int]] = []
    for run in {frozenset(map(CARDS.index, run)) for run in machine.plan.runs.values()}:
        joined = run.union(*(family for family in found if family & run))
        found = [family for family in found if not family & run] + [joined]
    return sorted(found, key=min)


def only(state: State, chosen: Iterable[frozenset[int]]) -> State:
    """Take every other card off the table. They can only have been in the way."""
    cards = frozenset[int]().union(*chosen)
    others = bytes(card for card in range(EMPTY) if card not in cards)
    spaces = bytes(card if card in cards else EMPTY for card in state.spaces)
    waste, stock, *reserve = (
        pile.translate(None, others) for pile in (state.waste, state.stock, *state.reserve)
    )
    left = sum(map(len, (waste, stock, *reserve, spaces.replace(NO_CARD, b""))))
    return State(state.wanted, tuple(reserve), spaces, waste, stock, state.redeals, left)


def name(chosen: Iterable[frozenset[int]]) -> str:
    """Return families of cards in words."""
    names = []
    for family in chosen:
        cards = [CARDS[card] for card in sorted(family)]
        ranks = "" if len(cards) == 13 else f" {', '.join(rank_name(card[0]) for card in cards)}"
        names.append(f"the {SUIT_NAMES[cards[0].suit]}s{ranks and f' ({ranks.strip()})'}")
    return listed(names)
