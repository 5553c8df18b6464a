"""What a player sees, as one flat array. docs/experiments.md gives its parts."""

from __future__ import annotations

from array import array
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, compress, count
from operator import is_not
from struct import Struct

import numpy as np
from numpy.typing import NDArray

from ..engine.cards.card import DECK, NUMBERS, RANKS, SUITS, UNSEEN
from ..engine.cards.piles import WASTE, Pile
from ..engine.laws.family import Family
from ..engine.laws.unseen import BACK
from ..engine.positions.board import every_pile
from ..engine.positions.position import PlayerView

Observation = NDArray[np.float32]

_WIDTH = len(RANKS) + len(SUITS)
_ROWS_BY_KIND = {"stock": 0, "waste": 6, "foundation": 1, "space": 1, "cell": 1}
_MOST_DEEP_ROWS = 91  # For the reserve or the columns, which keeps any game under 3,000.
_BLANK, _NO_CARDS = bytes(4 * _WIDTH), bytes(4 * len(DECK))
_number = Struct("f").pack
_ROW_OF = {
    card: np.array([card[0] == r for r in RANKS] + [card[1] == s for s in SUITS], "f4").tobytes()
    for card in DECK
} | dict.fromkeys([UNSEEN, BACK], _BLANK)
_REMEMBERED = 1024  # Each pass through the stock shows the same piles again.


class Observer:
    """A maker of observations, which rewrites only the parts whose pile has changed.

    Attributes:
        parts: Where each part lies in the array, by name.
    """

    def __init__(self, family: Family) -> None:
        self._family, self._copies = family, family.pack.count(family.pack[0])
        deep = {"reserve": family.rules.reserve_depth, "column": len(RANKS)}
        room = _MOST_DEEP_ROWS // max(sum(kind in deep for kind in family.kinds), 1)
        rows = _ROWS_BY_KIND | {kind: min(depth, room) for kind, depth in deep.items()}
        self._rows = [rows[kind] for kind in family.kinds]
        sizes = {
            name: rows[kind] * _WIDTH + 1 + (kind == "column")
            for name, kind in zip(family.names, family.kinds, strict=True)
        }
        sizes |= dict.fromkeys(["stock_order", "waste_order", "unseen"], len(DECK)) | {"redeals": 1}
        ends = list(accumulate(sizes.values()))
        self.parts = dict(zip(sizes, map(slice, [0, *ends], ends), strict=False))
        self.size = ends[-1]
        self._bytes = [b""] * len(sizes)
        self._piles: Sequence[Pile | None] = [None] * len(family.names)
        self._unseen: Pile | None = None
        self._redeal_parts: dict[int | None, bytes] = {None: _number(1)}
        for left in range(family.redeals + 1):
            self._redeal_parts[left] = _number(left / max(family.redeals, 1))

    def observe(self, view: PlayerView) -> Observation:
        """Return the array for a view."""
        family, parts, piles, unseen = self._family, self._bytes, every_pile(view), view.unseen
        for pile in compress(count(), map(is_not, piles, self._piles)):
            parts[pile] = _pile_part(family, pile, self._rows[pile], piles[pile])
            if pile <= WASTE:
                parts[len(piles) + pile] = _order_part(piles[pile])
        if unseen is not self._unseen and unseen != self._unseen:
            counts, share = array("f", _NO_CARDS), 1 / self._copies
            for card in unseen:
                counts[NUMBERS[card]] += share
            parts[-2] = counts.tobytes()
        parts[-1] = self._redeal_parts[view.redeals_left]
        self._piles, self._unseen = piles, unseen
        return np.frombuffer(bytearray().join(parts), np.float32)


@lru_cache(_REMEMBERED)
def _pile_part(family: Family, pile: int, depth: int, cards: Pile) -> bytes:
    """The top cards of a pile, or the card that a foundation needs, and then its size."""
    run = family.runs.get(pile)
    shown = run[len(cards) :][:1] if run else cards[: -depth - 1 : -1]
    size = _number(len(cards) / len(run or family.pack))
    if family.kinds[pile] == "column":
        size += _number(cards.count(BACK) / len(family.pack))
    return b"".join(map(_ROW_OF.__getitem__, shown)) + _BLANK * (depth - len(shown)) + size


@lru_cache(_REMEMBERED)
def _order_part(cards: Pile) -> bytes:
    """For each card, 1 over the depth of its highest copy in a pile, or 0."""
    if not cards or cards[-1] not in NUMBERS:
        return _NO_CARDS
    order, depth = array("f", _NO_CARDS), len(cards)
    for card in cards:
        order[NUMBERS[card]] = 1 / depth
        depth -= 1
    return order.tobytes()
