"""Finish a game greedily, as fast as Python can. Searches and simulations spend their time here."""

from collections.abc import Container

from .state import EMPTY, Machine, State


def greedy_finish(machine: Machine, state: State, shunned: Container[int] = ()) -> int:  # noqa: C901
    """Always play the first legal move, and return how many cards are left: 0 is a win.

    While the stock lasts, `shunned` cards are not put into the spaces that the player fills.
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
                        room = free.find(EMPTY, room)
                        card = waste.pop()
                        continue
                    if not stock and redeals:
                        stock, redeals = [card, *waste[:0:-1]], redeals - 1
                        waste, card = [], EMPTY
                if not stock:
                    return left
                waste.append(card)
                card = stock.pop()
        wanted[card], next_card, next_bit, _ = fills[card][wanted[card]][0]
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
