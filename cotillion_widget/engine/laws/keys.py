"""A key for a position, which is the same whatever the order of its like piles."""

from collections.abc import Callable, Hashable
from itertools import chain
from operator import add

from ..cards.card import DECK
from ..cards.piles import STOCK, WASTE, Pile, Piles
from .numbering import Numbering

KeyMaker = Callable[[Piles, int], Hashable]


def key_maker(family: Numbering) -> KeyMaker:
    """Return the function from a game's piles and redeals to their key.

    For speed it leaves out one group of piles, whose cards are just those that the others lack.
    """
    rules, runs = repr(family.rules), list(family.runs.values())
    kinds = {kind: slice(piles.start, piles.stop) for kind, piles in family.piles_of.items()}
    homes = kinds["foundation"]
    singles = kinds.get("cell") or kinds["space"]
    stacks = kinds.get("column") or kinds["reserve"]
    unordered = _as_multiset if len(set(family.pack)) < len(family.pack) else frozenset
    deals_to_columns = family.rules.deal_to_columns

    def in_order(piles: Piles) -> Hashable:
        return piles[homes]

    def single_cards(piles: Piles) -> Hashable:
        return sum(map(digits.__getitem__, piles[singles]))

    def sorted_heights(piles: Piles) -> Hashable:
        return tuple(sorted(map(add, run_numbers, map(len, piles[homes]))))

    # Each card has a digit in base 16, which counts its copies.
    digits: dict[Pile, int] = {(): 0, **{(card,): 16**n for n, card in enumerate(DECK)}}
    # Far enough apart that only twins can give the same sum with a height.
    run_numbers = [runs.index(run) * (len(family.pack) + 1) for run in runs]
    homes_of_cards = list(chain.from_iterable(set(runs)))
    if len(set(runs)) == len(runs):
        the_rest = in_order
    elif len(set(homes_of_cards)) == len(homes_of_cards):  # The cards at home say where they lie.
        the_rest = single_cards
    else:
        the_rest = sorted_heights

    def key_of(piles: Piles, redeals: int) -> Hashable:
        stock = piles[STOCK]
        stacked = piles[stacks] if stock and deals_to_columns else unordered(piles[stacks])
        redeals_left = None if redeals < 0 else redeals
        return rules, redeals_left, stock, piles[WASTE], stacked, the_rest(piles)

    return key_of


def _as_multiset(piles: Piles) -> Hashable:
    """With twin cards two piles can be equal, and a set would lose one of them."""
    distinct = frozenset(piles)
    if len(distinct) == len(piles):
        return distinct
    return " ".join(sorted(map("".join, piles)))
