"""A key for a position, which is the same whatever the order of its like piles."""

from collections.abc import Callable, Hashable
from operator import add

from ..cards.piles import ENDLESS, STOCK, WASTE, Piles
from .numbering import Numbering


def key_maker(family: Numbering) -> Callable[[Piles, int], Hashable]:
    """Return the function from a game's piles and redeals to their key."""
    rules, runs = repr(family.rules), list(family.runs.values())
    # The lengths of a foundation have numbers of their own, which only its twins share.
    firsts = [runs.index(run) * (len(family.pack) + 1) for run in runs]
    has_twin_foundations, end = len(set(runs)) < len(runs), family.foundations.stop
    one, other = (slice(p.start, p.stop) for p in family.piles_of.values() if p.start >= end)
    unordered = _as_multiset if len(set(family.pack)) < len(family.pack) else frozenset
    deals_to_columns = family.rules.deal_to_columns

    def key_of(piles: Piles, redeals: int) -> Hashable:
        fixed: Hashable = piles[:end]
        if has_twin_foundations:
            lengths = sorted(map(add, firsts, map(len, piles[WASTE + 1 : end])))
            fixed = piles[STOCK], piles[WASTE], *lengths
        last = piles[other] if deals_to_columns and piles[STOCK] else unordered(piles[other])
        return rules, max(ENDLESS, redeals), fixed, unordered(piles[one]), last

    return key_of


def _as_multiset(piles: Piles) -> Hashable:
    """With twin cards two piles can be equal, so a set would lose one. Text sorts quickest."""
    return " ".join(sorted(map("".join, piles)))
