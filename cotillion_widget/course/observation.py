"""What a player sees, as one flat array. docs/experiments.md gives its parts."""

from __future__ import annotations

from array import array
from itertools import accumulate
from struct import Struct

import numpy as np
from numpy.typing import NDArray

from ..engine.cards import DECK, RANKS, SUITS
from ..engine.plan import STOCK, WASTE, Pile, Plan
from ..engine.position import PlayerView

Floats = NDArray[np.float32]

_NUMBERS = {card: number for number, card in enumerate(DECK.values())}
_WIDTH = len(RANKS) + len(SUITS)
_SLOTS = {"stock": 0, "waste": 6, "foundation": 1, "space": 1}
_MOST_SLOTS = 91  # For the piles of other kinds together, which keeps any game under 3,000.
_BLANK, _NO_CARDS = bytes(4 * _WIDTH), bytes(4 * len(DECK))
_number = Struct("f").pack
_ROWS = {
    card: np.array([card[0] == r for r in RANKS] + [card[1] == s for s in SUITS], "f4").tobytes()
    for card in DECK.values()
}


class Observer:
    """It keeps the bytes of each part, and rewrites only those whose pile has changed.

    Attributes:
        parts: Where each part lies in the array, by name.
    """

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        deep = sum(kind not in _SLOTS for kind in plan.kinds)
        depth = min(
            len(RANKS) if plan.columns else plan.rules.reserve_depth, _MOST_SLOTS // max(deep, 1)
        )
        self._slots = [_SLOTS.get(kind, depth) for kind in plan.kinds]
        sizes = {
            name: n * _WIDTH + 1 + (name in plan.shape.columns)
            for name, n in zip(plan.names, self._slots, strict=True)
        }
        sizes |= dict.fromkeys(["stock_order", "waste_order", "unseen"], len(DECK)) | {"redeals": 1}
        ends = list(accumulate(sizes.values()))
        self.parts = dict(zip(sizes, map(slice, [0, *ends], ends), strict=False))
        self.size = ends[-1]
        self._bytes = [b""] * len(sizes)
        self._piles: list[Pile | None] = [None] * len(plan.names)
        self._unseen: Pile | None = None
        self._shares = [_number(n / len(plan.pack)) for n in range(len(plan.pack) + 1)]
        self._nearness = [1 / depth for depth in range(len(plan.pack), 0, -1)]

    def observe(self, view: PlayerView) -> Floats:
        """Return the array for a view."""
        plan, parts, piles, unseen = self._plan, self._bytes, view.every_pile, view.unseen
        for pile, cards in enumerate(piles):
            if cards is self._piles[pile]:
                continue
            slots, run = self._slots[pile], plan.runs.get(pile)
            shown = run[len(cards) :][:1] if run else cards[: -slots - 1 : -1]
            rows = [_ROWS.get(card, _BLANK) for card in shown]
            size = _number(len(cards) / len(run)) if run else self._shares[len(cards)]
            if pile in plan.columns:
                size += self._shares[view.face_down(plan.names[pile])]
            parts[pile] = b"".join([*rows, _BLANK * (slots - len(rows)), size])
            if pile in (STOCK, WASTE):
                parts[len(piles) + pile] = self._order(cards)
        if unseen != self._unseen:
            counts = array("f", _NO_CARDS)
            for card in unseen:
                counts[_NUMBERS[card]] += 1 / plan.rules.decks
            parts[-2] = counts.tobytes()
        parts[-1] = _number(
            1 if plan.redeals < 0 else (view.redeals_left or 0) / max(plan.redeals, 1)
        )
        self._piles, self._unseen = list(piles), unseen
        return np.frombuffer(bytearray().join(parts), np.float32)

    def _order(self, cards: Pile) -> bytes:
        """For each card, 1 over the depth of its highest copy in a pile, or 0."""
        if not cards or cards[-1] not in _NUMBERS:
            return _NO_CARDS
        order = array("f", _NO_CARDS)
        for card, nearness in zip(cards, self._nearness[-len(cards) :], strict=True):
            order[_NUMBERS[card]] = nearness
        return order.tobytes()
