"""Finish a game greedily, as fast as Python can. Searches and simulations spend their time here."""

from collections.abc import Container

from ...engine.plan import STOCK, WASTE
from .state import EMPTY, Machine, State


def greedy_finish(  # noqa: C901
    machine: Machine, state: State, shunned: Container[int] = (), log: list[int] | None = None
) -> int:
    """Always play the first legal move, and return how many cards are left: 0 is a win.

    While the stock lasts, `shunned` cards are not put into the spaces that the player fills.
    Each move adds its source, target, count and card to any `log`.
    It is one long loop because a call would cost as much as a move.
    """
    fills, refill = machine.fills, machine.rules.refill
    wanted = bytearray(state.wanted.ljust(256, b"\0"))
    # Each pile stands on EMPTY, and its top card is lifted into `free`.
    reserve = [[EMPTY, *pile] for pile in state.reserve]
    waste, stock = [EMPTY, *state.waste], list(state.stock)
    free = bytearray([*[pile.pop() for pile in reserve], waste.pop()]) + state.spaces
    top, size, redeals, left = len(reserve), len(free), state.redeals, state.left
    while True:
        source = size - len(free.translate(wanted).lstrip(b"\0"))
        if source < size:
            card = free[source]
        else:
            source, card = top, free[top]
            room = -1 if refill else free.find(EMPTY, top + 1)
            while not wanted[card]:
                if card != EMPTY:
                    if room > 0 and not (stock and card in shunned):
                        free[room] = card
                        if log is not None:
                            log += WASTE, machine.plan.sources[room], 1, card
                        room = free.find(EMPTY, room)
                        card = waste.pop()
                        continue
                    if not stock and redeals:
                        stock, redeals = [card, *waste[:0:-1]], redeals - 1
                        waste, card = [], EMPTY
                        if log is not None:
                            log += WASTE, STOCK, 1, EMPTY
                if not stock:
                    return left
                waste.append(card)
                card = stock.pop()
                if log is not None:
                    log += STOCK, WASTE, 1, card
        wanted[card], next_card, next_bit, slot = fills[card][wanted[card]][0]
        if log is not None:
            log += machine.plan.sources[source], slot.foundation, 1, card
        wanted[next_card] |= next_bit
        left -= 1
        if source == top:
            free[top] = waste.pop()
        elif source < top:
            free[source] = reserve[source].pop()
        elif not refill:
            free[source] = EMPTY
        elif waste:
            free[source] = free[top]
            free[top] = waste.pop()
        else:
            free[source] = stock.pop() if stock else EMPTY
