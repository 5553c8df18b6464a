"""What the value network is shown of a state. The stock's order is no part of it.

Each foundation is described by the cards that it still needs, nearest first, and where they lie.
Of two twins, the one that is easier to reach is counted towards the nearer need. It suits games of
two decks in which each foundation shares its cards with one other.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ....engine.cards.card import NO_CARD
from ..state import EMPTY_SPACE, CompactRules, DanceState

Floats = NDArray[np.float32]
Ints = NDArray[np.signedinteger]

SLOT_FEATURES, TABLE_FEATURES = 14, 89
_LONGEST_WASTE, _DEEPEST, _NEAR_THE_TOP = 104, 40, 10
_RESERVE_CARDS = 12

# Where a card lies, from the easiest to reach. `_WASTE + n` is under n cards of the waste.
_RESERVE_TOP, _SPACE, _WASTE_TOP, _STOCK, _UNDER_ONE, _UNDER_TWO, _WASTE = range(7)
_GONE = _WASTE + _LONGEST_WASTE
_NEVER = 15
# A slot's features. The first four say whether its card is in each of the four easiest places.
_COVERED, _BURIED, _DEPTH, _TWIN_UNSEEN, _TWIN_FREE = range(4, 9)
_TWIN_BURIED, _TWIN_COVERED, _BLOCKED, _COVER, _URGENCY = range(9, SLOT_FEATURES)


def _looks() -> tuple[Floats, Floats]:
    """Return a slot's features by where its own card lies, and by where the twin does."""
    place = np.arange(_GONE + 1)
    buried = (place > _WASTE) & (place < _GONE)
    own, twin = np.zeros((2, _GONE + 1, SLOT_FEATURES), np.float32)
    own[:, :_COVERED] = place[:, None] == np.arange(_COVERED)
    own[:, _COVERED] = (place == _UNDER_ONE) + 1.5 * (place == _UNDER_TWO)
    own[:, _BURIED] = twin[:, _TWIN_BURIED] = buried
    own[:, _DEPTH] = buried * np.log(np.maximum(place - _WASTE, 1)) / 2
    twin[:, _TWIN_UNSEEN], twin[:, _TWIN_FREE] = place == _STOCK, place < _STOCK
    twin[:, _TWIN_COVERED] = (place == _UNDER_ONE) | (place == _UNDER_TWO)
    return own, twin


_OWN, _TWIN = _looks()
_LOOKS = (_OWN[:, None] + _TWIN).reshape(-1, SLOT_FEATURES)
_IN_RESERVE = np.isin(np.arange(_GONE + 1), (_RESERVE_TOP, _UNDER_ONE, _UNDER_TWO))
_DEPTHS = np.clip(np.arange(_GONE + 1) - _WASTE + 1, 0, _DEEPEST).astype(np.int8)
_DEPTHS[[_WASTE_TOP, _GONE]] = 1, 0


class Encoder:
    """The maker of a network's inputs, for one game."""

    def __init__(self, compact: CompactRules) -> None:
        runs, self._spaces = compact.family.runs, compact.rules.spaces
        # Foundations that share their cards are made neighbours.
        order = sorted(runs, key=lambda pile: (runs[pile][0].suit, sorted(runs[pile])))
        self._lengths = np.array([len(runs[pile]) for pile in order], np.int8)
        self._ahead = int(self._lengths.max())
        self._chain = np.array([[order.index(s.foundation) for s in row] for row in compact.slots])
        to_come = np.array([[len(slot.to_come) for slot in row] for row in compact.slots])
        self._height = (self._lengths[self._chain] - to_come).astype(np.int8)
        self._slot_at = np.full((len(order), 2 * self._ahead), 2 * NO_CARD)
        self._slot_at[self._chain, self._height] = np.arange(2 * NO_CARD).reshape(NO_CARD, 2)
        self._to_come = np.zeros((2 * NO_CARD, len(order)), np.float32)
        self._to_come[np.arange(2 * NO_CARD), self._chain.ravel()] = to_come.ravel()
        places = [_RESERVE_TOP, _UNDER_ONE, _UNDER_TWO] * 4 + [_SPACE] * self._spaces
        self._places = np.array([*places, _WASTE_TOP, *range(_WASTE + 1, _GONE)], np.int8)

    def __call__(self, states: Sequence[DanceState]) -> tuple[Floats, Floats]:
        """Return each state's features by foundation, and those of its whole table."""
        count, chains = len(states), len(self._lengths)
        rows = np.arange(count)[:, None, None]
        packed = np.frombuffer(b"".join(map(_packed, states)), np.uint8).reshape(count, -1)
        wanted, seen = packed[:, :NO_CARD], packed[:, NO_CARD + 1 :]
        is_next = np.stack((wanted & 1, wanted >> 1), 2).reshape(count, -1)
        heights = self._lengths - (is_next @ self._to_come).astype(np.int8)
        distance = self._height - heights[:, self._chain]
        distance[distance < 0] = _NEVER
        place = self._slot_places(seen, distance)

        nearest = np.full((count, NO_CARD + 1), -1, np.int8)
        nearest[:, :NO_CARD] = np.minimum(distance[..., 0], distance[..., 1])
        cover, urgency = _reserve_links(seen[:, :_RESERVE_CARDS], nearest)

        # From here on, arrays are by state, foundation and distance ahead.
        ahead = heights[:, :, None] + np.arange(self._ahead)
        slots = self._slot_at[np.arange(chains)[:, None], ahead] + 2 * (NO_CARD + 1) * rows
        own, twin = place.take(slots), place.take(slots ^ 1)
        in_reserve, depth = _IN_RESERVE.take(own), _DEPTHS.take(own)
        gate = np.maximum.accumulate(depth, 2)
        blocked = (gate > depth) & (own != _GONE) & ~in_reserve

        local = _LOOKS.take(own.astype(np.int16) * (_GONE + 1) + twin, 0)
        local[..., _BLOCKED] = blocked
        local[..., _COVER] = cover.take(slots >> 1) * in_reserve
        local[..., _URGENCY] = urgency.take(slots >> 1) * in_reserve
        sizes = [(len(s.stock), len(s.waste), s.redeals, s.spaces.count(NO_CARD)) for s in states]
        parts = (
            *self._crowding(own, depth, gate, blocked),
            *_sizes(np.array(sizes, np.float32)),
            *_waits(own, depth, blocked),
        )
        return local.reshape(count, chains, -1), np.concatenate(parts, 1, dtype=np.float32)

    def _slot_places(self, seen: NDArray[np.uint8], distance: Ints) -> Ints:
        """Return where the card for each slot lies."""
        count = len(seen)
        rows, columns = np.nonzero(seen != NO_CARD)
        cards, places = seen[rows, columns] + rows * NO_CARD, self._places.take(columns)
        # Of repeated indices the last assignment stays, so these two hold one twin each.
        one, other = np.full((2, count * NO_CARD), _GONE, np.int8)
        one[cards], other[cards[::-1]] = places, places[::-1]
        needed = (distance[..., 0] < _NEVER).astype(np.int8) + (distance[..., 1] < _NEVER)
        one, other = one.reshape(count, -1), other.reshape(count, -1)
        visible = np.bincount(cards, minlength=count * NO_CARD).reshape(count, -1)
        one = np.where((visible == 0) & (needed > 0), np.int8(_STOCK), one)
        missing = np.where(needed == 2, np.int8(_STOCK), np.int8(_GONE))
        other = np.where(visible == 2, other, missing)
        easy, hard = np.minimum(one, other), np.maximum(one, other)
        in_order = distance[..., 0] <= distance[..., 1]
        place = np.full((count, NO_CARD + 1, 2), _GONE, np.int8)
        place[:, :NO_CARD, 0] = np.where(in_order, easy, hard)
        place[:, :NO_CARD, 1] = np.where(in_order, hard, easy)
        return place

    def _crowding(
        self, own: Ints, depth: Ints, gate: Ints, blocked: NDArray[np.bool_]
    ) -> tuple[Any, ...]:
        """How many cards must wait in the spaces while each waste card is dug out."""
        count, which, spaces = len(own), np.flatnonzero(blocked), self._spaces
        # A card waits while the digging is between its own depth and that of its gate.
        start = (which // own[0].size * 2 + (own.take(which) == _STOCK)) * (_DEEPEST + 1)
        size = count * 2 * (_DEEPEST + 1)
        change = np.bincount(start + depth.take(which), minlength=size)
        change -= np.bincount(start + gate.take(which), minlength=size)
        waiting = change.reshape(count, 2, -1).cumsum(2).astype(np.float32)
        known, everything = waiting[:, 0], waiting[:, 0] + waiting[:, 1]
        peaks = np.stack((known.max(1), (known + everything).max(1) / 2, everything.max(1)), 1)
        steps = np.arange(spaces - 5, spaces + 5, 2)
        return (
            np.clip((peaks[:, :, None] - steps) / 2, 0, 1).reshape(count, -1),
            peaks / spaces,
            known[:, [0, 1, 3, 7]] / spaces,
            everything[:, [0, 1, 3, 7, 12, 20]] / spaces,
            np.maximum(everything - spaces + 2, 0).sum(1, keepdims=True) ** 0.5 / 8,
        )


@lru_cache(maxsize=8)
def encoder_for(compact: CompactRules) -> Encoder:
    """Return the encoder that all states of a game share."""
    return Encoder(compact)


def _packed(state: DanceState) -> bytes:
    piles = b"".join([pile[::-1].ljust(3, EMPTY_SPACE) for pile in state.reserve])
    waste = state.waste[::-1].ljust(_LONGEST_WASTE, EMPTY_SPACE)
    return b"".join((state.wanted, piles.ljust(_RESERVE_CARDS, EMPTY_SPACE), state.spaces, waste))


def _reserve_links(cards: NDArray[np.uint8], nearest: Ints) -> tuple[Floats, Floats]:
    """For reserve cards: how far off the cards above are, and how soon those below are needed."""
    rows = np.arange(len(cards))[:, None]
    far = nearest[rows, cards].reshape(-1, 4, 3).astype(np.float32)
    soon = np.where(far < 0, 0, 3 / (np.maximum(far, 0) + 2))
    above, below = np.zeros((2, *far.shape), np.float32)
    above[..., 1:] = (np.maximum.accumulate(far[..., :2], 2) + 1) / 5
    below[..., 1], below[..., 0] = soon[..., 2], soon[..., 1] + soon[..., 2]
    cover, urgency = np.zeros((2, *nearest.shape), np.float32)
    cover[rows, cards], urgency[rows, cards] = (
        part.reshape(cards.shape) for part in (above, below)
    )
    return cover, urgency


def _sizes(sizes: Floats) -> tuple[Any, ...]:
    """The stock, the waste, the redeals and the empty spaces."""
    scales = [4, 12, 30, 68, 1, 6, 30, 1, 1, 3, 9]
    return (np.minimum(sizes[:, [0, 0, 0, 0, 1, 1, 1, 2, 3, 3, 3]] / np.array(scales), 1),)


def _waits(own: Ints, depth: Ints, blocked: NDArray[np.bool_]) -> tuple[Any, ...]:
    """How long the cards in the spaces and near the top of the waste must wait for unseen ones."""
    count, ahead = len(own), own.shape[2]
    unseen = np.cumsum(own == _STOCK, 2, dtype=np.int8)
    which = np.flatnonzero(own == _SPACE)
    kind = np.minimum(unseen.take(which), 3) + 4 * blocked.take(which)
    spaces = np.bincount(which // own[0].size * 8 + kind, minlength=count * 8).reshape(count, 8)
    which = np.flatnonzero((depth > 0) & (depth <= _NEAR_THE_TOP))
    waits, stuck = unseen.take(which), blocked.take(which)
    waste = np.zeros((count, _NEAR_THE_TOP, 4), np.float32)
    waste[which // own[0].size, depth.take(which) - 1] = np.stack(
        (which % ahead / 8, np.minimum(waits, 4) / 4, stuck, (waits == 0) & ~stuck), 1
    )
    total = (unseen * (depth > 0)).sum((1, 2))[:, None] / 60
    return spaces / 6, waste.reshape(count, -1), total
