"""Finish a game greedily, as fast as Python can. Searches and simulations spend their time here."""

from collections.abc import Container

from ...engine.cards.card import NO_CARD
from ...engine.cards.piles import STOCK, WASTE
from .state import CompactRules, DanceState


def greedy_finish(  # noqa: C901
    compact: CompactRules,
    state: DanceState,
    shunned: Container[int] = (),
    log: list[int] | None = None,
) -> int:
    """Always play the first legal move, and return how many cards are left: 0 is a win.

    While the stock lasts, `shunned` cards are not put into the spaces that the player fills.
    Each move adds its source, target, count and card to any `log`.
    It is one long loop because a call would cost as much as a move.
    """
    fills, refill = compact.fills, compact.rules.refill
    wanted = bytearray(state.wanted.ljust(256, b"\0"))
    # Each pile stands on NO_CARD, and its top card is lifted into `free`.
    reserve = [[NO_CARD, *pile] for pile in state.reserve]
    waste, stock = [NO_CARD, *state.waste], list(state.stock)
    free = bytearray([*[pile.pop() for pile in reserve], waste.pop()]) + state.spaces
    top, size, redeals, left = len(reserve), len(free), state.redeals, state.left
    while True:
        source = size - len(free.translate(wanted).lstrip(b"\0"))
        if source < size:
            card = free[source]
        else:
            source, card = top, free[top]
            room = -1 if refill else free.find(NO_CARD, top + 1)
            while not wanted[card]:
                if card != NO_CARD:
                    if room > 0 and not (stock and card in shunned):
                        free[room] = card
                        if log is not None:
                            log += WASTE, compact.family.sources[room], 1, card
                        room = free.find(NO_CARD, room)
                        card = waste.pop()
                        continue
                    if not stock and redeals:
                        stock, redeals = [card, *waste[:0:-1]], redeals - 1
                        waste, card = [], NO_CARD
                        if log is not None:
                            log += WASTE, STOCK, 1, NO_CARD
                if not stock:
                    return left
                waste.append(card)
                card = stock.pop()
                if log is not None:
                    log += STOCK, WASTE, 1, card
        wanted[card], next_card, next_bit, slot = fills[card][wanted[card]][0]
        if log is not None:
            log += compact.family.sources[source], slot.foundation, 1, card
        wanted[next_card] |= next_bit
        left -= 1
        if source == top:
            free[top] = waste.pop()
        elif source < top:
            free[source] = reserve[source].pop()
        elif not refill:
            free[source] = NO_CARD
        elif waste:
            free[source] = free[top]
            free[top] = waste.pop()
        else:
            free[source] = stock.pop() if stock else NO_CARD
