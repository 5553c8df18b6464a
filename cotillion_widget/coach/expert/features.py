"""What the value network is shown of Royal Cotillion states. The stock's order is no part of it.

Each foundation is described by the cards that it still needs, nearest first, and where they lie.
Of two twins, the one that is easier to reach is counted towards the nearer need.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from ...engine.catalogue import GAMES
from ..dances.state import EMPTY, NO_CARD, State, machine_for

Floats = NDArray[np.float32]
Ints = NDArray[np.signedinteger]

RULES = GAMES["royal-cotillion"]
AHEAD = 12  # The cards of a run after its starter.
SLOT_FEATURES, TABLE_FEATURES = 14, 36
_LONGEST_WASTE, _DEEPEST = 80, 40

# Where a card lies, from the easiest to reach. `_WASTE + n` is under n cards of the waste.
_RESERVE_TOP, _SPACE, _WASTE_TOP, _STOCK, _UNDER_ONE, _UNDER_TWO, _WASTE = range(7)
_GONE = _WASTE + _LONGEST_WASTE
_NEVER = 15
# A slot's features. The first four say whether its card is in each of the four easiest places.
_COVERED, _BURIED, _DEPTH, _TWIN_UNSEEN, _TWIN_FREE = range(4, 9)
_TWIN_BURIED, _TWIN_COVERED, _BLOCKED, _COVER, _URGENCY = range(9, SLOT_FEATURES)


def _tables() -> tuple[Ints, Ints, Ints, Floats]:
    machine = machine_for(RULES)
    # Foundations are listed by suit, so that a suit's two are neighbours.
    order = {pile: n % 4 * 2 + n // 4 for n, pile in enumerate(machine.plan.foundations)}
    chain = np.array([[order[slot.foundation] for slot in row] for row in machine.slots])
    height = np.array([[13 - len(slot.to_come) for slot in row] for row in machine.slots])
    slot_at = np.full((8, 13 + AHEAD), 2 * EMPTY)
    slot_at[chain, height] = np.arange(2 * EMPTY).reshape(EMPTY, 2)
    place = np.arange(_GONE + 1)
    buried = (place > _WASTE) & (place < _GONE)
    looks = np.zeros((_GONE + 1, SLOT_FEATURES), np.float32)
    looks[:, :4] = place[:, None] == np.arange(4)
    looks[:, _COVERED] = (place == _UNDER_ONE) + 1.5 * (place == _UNDER_TWO)
    looks[:, _BURIED] = buried
    looks[:, _DEPTH] = buried * np.log(np.maximum(place - _WASTE, 1)) / 2
    return chain, height.astype(np.int8), slot_at, looks


_CHAIN, _HEIGHT, _SLOT_AT, _LOOKS = _tables()
_TO_COME = np.zeros((2 * EMPTY, 8), np.float32)
_TO_COME[np.arange(2 * EMPTY), _CHAIN.ravel()] = 13 - _HEIGHT.ravel()
_PLACES = np.array(
    [_RESERVE_TOP, _UNDER_ONE, _UNDER_TWO] * 4
    + [_SPACE] * 16
    + [_WASTE_TOP, *range(_WASTE + 1, _GONE)],
    np.int8,
)


def _packed(state: State) -> bytes:
    piles = [pile[::-1].ljust(3, NO_CARD) for pile in state.reserve]
    waste = state.waste[::-1].ljust(_LONGEST_WASTE, NO_CARD)
    return b"".join((state.wanted, *piles, state.spaces, waste))


def features(states: Sequence[State]) -> tuple[Floats, Floats]:
    """Return each state's features by foundation, and those of its whole table."""
    count = len(states)
    rows = np.arange(count)[:, None]
    packed = np.frombuffer(b"".join(map(_packed, states)), np.uint8).reshape(count, -1)
    wanted, seen = packed[:, :EMPTY], packed[:, EMPTY + 1 :]
    is_next = np.stack((wanted & 1, wanted >> 1), 2).reshape(count, -1)
    heights = 13 - (is_next @ _TO_COME).astype(np.int8)
    distance = _HEIGHT - heights[:, _CHAIN]
    distance[distance < 0] = _NEVER
    place = _slot_places(seen, distance)

    nearest = np.full((count, EMPTY + 1), -1, np.int8)
    nearest[:, :EMPTY] = np.minimum(distance[..., 0], distance[..., 1])
    cover, urgency = _reserve_links(seen[:, :12], nearest)

    # From here on, arrays are by state, foundation and distance ahead.
    slots = _SLOT_AT[np.arange(8)[:, None], heights[:, :, None] + np.arange(AHEAD)]
    cards = (slots >> 1) + (EMPTY + 1) * rows[:, :, None]
    slots += 2 * (EMPTY + 1) * rows[:, :, None]
    own, twin = place.take(slots), place.take(slots ^ 1)
    in_reserve = (own == _RESERVE_TOP) | (own == _UNDER_ONE) | (own == _UNDER_TWO)
    depth = np.where(own == _WASTE_TOP, 1, np.clip(own - _WASTE + 1, 0, _DEEPEST))
    depth[(own == _GONE) | in_reserve] = 0
    gate = np.maximum.accumulate(depth, 2)
    blocked = (gate > depth) & (own != _GONE) & ~in_reserve

    local = _LOOKS.take(own, 0)
    local[..., _TWIN_UNSEEN] = twin == _STOCK
    local[..., _TWIN_FREE] = twin < _STOCK
    local[..., _TWIN_BURIED] = (twin > _WASTE) & (twin < _GONE)
    local[..., _TWIN_COVERED] = (twin == _UNDER_ONE) | (twin == _UNDER_TWO)
    local[..., _BLOCKED] = blocked
    local[..., _COVER] = cover.take(cards) * in_reserve
    local[..., _URGENCY] = urgency.take(cards) * in_reserve
    table = _table_features(seen, own, depth, gate, blocked)
    return local.reshape(count, 8, -1), table


def _slot_places(seen: NDArray[np.uint8], distance: Ints) -> Ints:
    """Return where the card for each slot lies."""
    count = len(seen)
    shown = np.flatnonzero(seen != EMPTY)
    cards = seen.take(shown) + shown // seen.shape[1] * EMPTY
    places = _PLACES.take(shown % seen.shape[1])
    # Of repeated indices the last assignment stays, so these two hold one twin each.
    one, other = np.full((2, count * EMPTY), _GONE, np.int8)
    one[cards], other[cards[::-1]] = places, places[::-1]
    needed = (distance[..., 0] < _NEVER).astype(np.int8) + (distance[..., 1] < _NEVER)
    one, other = one.reshape(count, -1), other.reshape(count, -1)
    visible = np.bincount(cards, minlength=count * EMPTY).reshape(count, -1)
    one = np.where((visible == 0) & (needed > 0), np.int8(_STOCK), one)
    other = np.where(visible == 2, other, np.where(needed == 2, np.int8(_STOCK), np.int8(_GONE)))
    easy, hard = np.minimum(one, other), np.maximum(one, other)
    in_order = distance[..., 0] <= distance[..., 1]
    place = np.full((count, EMPTY + 1, 2), _GONE, np.int8)
    place[:, :EMPTY, 0] = np.where(in_order, easy, hard)
    place[:, :EMPTY, 1] = np.where(in_order, hard, easy)
    return place


def _reserve_links(cards: NDArray[np.uint8], nearest: Ints) -> tuple[Floats, Floats]:
    """For reserve cards: how far off the cards above are, and how soon those below are needed."""
    rows = np.arange(len(cards))[:, None]
    far = nearest[rows, cards].reshape(-1, 4, 3).astype(np.float32)
    soon = np.where(far < 0, 0, 3 / (np.maximum(far, 0) + 2))
    above, below = np.zeros((2, *far.shape), np.float32)
    above[..., 1:] = (np.maximum.accumulate(far[..., :2], 2) + 1) / 5
    below[..., 1], below[..., 0] = soon[..., 2], soon[..., 1] + soon[..., 2]
    cover, urgency = np.zeros((2, *nearest.shape), np.float32)
    cover[rows, cards], urgency[rows, cards] = above.reshape(-1, 12), below.reshape(-1, 12)
    return cover, urgency


def _table_features(
    seen: NDArray[np.uint8], own: Ints, depth: Ints, gate: Ints, blocked: NDArray[np.bool_]
) -> Floats:
    """Chiefly, how many cards must wait in the 16 spaces while each waste card is dug out."""
    count = len(seen)
    which = np.flatnonzero(blocked)
    # A card waits while the digging is between its own depth and that of its gate.
    start = (which // (8 * AHEAD) * 2 + (own.take(which) == _STOCK)) * (_DEEPEST + 1)
    size = count * 2 * (_DEEPEST + 1)
    change = np.bincount(start + depth.take(which), minlength=size)
    change -= np.bincount(start + gate.take(which), minlength=size)
    waiting = change.reshape(count, 2, -1).cumsum(2).astype(np.float32)
    known, everything = waiting[:, 0], waiting[:, 0] + waiting[:, 1]
    peaks = np.stack((known.max(1), (known + everything).max(1) / 2, everything.max(1)), 1)
    stock = (own == _STOCK).sum((1, 2))[:, None]
    parts = (
        np.clip((peaks[:, :, None] - np.arange(11, 21, 2)) / 2, 0, 1).reshape(count, -1),
        peaks / 16,
        known[:, [0, 1, 3, 7]] / 16,
        everything[:, [0, 1, 3, 7, 12, 20]] / 16,
        np.maximum(everything - 14, 0).sum(1, keepdims=True) ** 0.5 / 8,
        np.minimum(stock / np.array([4, 12, 30, 68]), 1),
        np.minimum((seen[:, 28:] != EMPTY).sum(1, keepdims=True) / np.array([1, 6, 30]), 1),
    )
    return np.concatenate(parts, 1, dtype=np.float32)
