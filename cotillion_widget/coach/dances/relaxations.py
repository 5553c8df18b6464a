"""Easier games that can be searched to the end. If one cannot be won, nor can the real one.

In each, the player fills the spaces and never has to play. Such a player can copy any real line,
since a refill is a play from the waste to a space, after a draw if need be.
"""

from collections.abc import Iterable

from ...engine.cards.card import DECK, NO_CARD
from ...engine.cards.naming import SUIT_NAMES, rank_name
from ...errors import listed
from .state import EMPTY_SPACE, CompactRules, DanceState, compact_rules_for


def easier(compact: CompactRules) -> CompactRules:
    """Return the rules of such a player."""
    return compact_rules_for(compact.rules.replace(refill=False, must_play=False))


def freed(state: DanceState) -> DanceState:
    """Give every card outside the reserve a space of its own."""
    loose = state.spaces.replace(EMPTY_SPACE, b"") + state.waste + state.stock
    return state._replace(spaces=loose, waste=b"", stock=b"")


def card_sets(compact: CompactRules) -> list[frozenset[int]]:
    """Split the cards into sets that share no foundation."""
    found: list[frozenset[int]] = []
    for run in {frozenset(map(DECK.index, run)) for run in compact.family.runs.values()}:
        joined = run.union(*(cards for cards in found if cards & run))
        found = [cards for cards in found if not cards & run] + [joined]
    return sorted(found, key=min)


def only(state: DanceState, chosen: Iterable[frozenset[int]]) -> DanceState:
    """Take every other card off the table. They can only have been in the way."""
    cards = frozenset[int]().union(*chosen)
    others = bytes(card for card in range(NO_CARD) if card not in cards)
    spaces = bytes(card if card in cards else NO_CARD for card in state.spaces)
    waste, stock, *reserve = (
        pile.translate(None, others) for pile in (state.waste, state.stock, *state.reserve)
    )
    left = sum(map(len, (waste, stock, *reserve, spaces.replace(EMPTY_SPACE, b""))))
    return DanceState(state.wanted, tuple(reserve), spaces, waste, stock, state.redeals, left)


def name(chosen: Iterable[frozenset[int]]) -> str:
    """Return sets of cards in words."""
    names = []
    for card_set in chosen:
        cards = [DECK[card] for card in sorted(card_set)]
        ranks = "" if len(cards) == 13 else f" {', '.join(rank_name(card[0]) for card in cards)}"
        names.append(f"the {SUIT_NAMES[cards[0].suit]}s{ranks and f' ({ranks.strip()})'}")
    return listed(names)
