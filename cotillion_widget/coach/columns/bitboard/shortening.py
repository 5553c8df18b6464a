"""Look for a short win in a game like Klondike, by a beam search that counts every draw."""

from __future__ import annotations

from collections.abc import Sequence
from heapq import nsmallest
from math import ceil
from operator import itemgetter
from typing import NamedTuple

from ....engine.cards.move import Move
from ....engine.cards.piles import WASTE
from ....engine.positions.board import every_pile
from ....engine.positions.playout import after_all
from ....engine.positions.position import Position
from ...search.budget import Search
from .search import spelt_out
from .state import (
    CARD_OF,
    Bitboard,
    BitboardRules,
    CardPlay,
    CardsUnder,
    bitboard_of,
    cards_left,
    supports,
    talon_cards,
)

_WIDTH = 150
_WORK_A_STATE = 35
_RESTARTS = 4
# How many moves each of these is reckoned to cost, beyond the one that takes each card home.
_A_HIDDEN_CARD, _A_BLOCKER, _A_TALON_CARD = 2.0, 1.5, 1.0


class _Node(NamedTuple):
    """A state with what a bitboard leaves out: how far the stock is drawn, and the way there."""

    state: Bitboard
    waste: int
    hidden: int
    moves: int
    plays: tuple[CardPlay, ...]


def shorten(start: Position, win: Sequence[Move]) -> Search[list[Move]]:
    """Return a shorter win, or else the same. If the beam fails, it tries from further along."""
    for part in range(_RESTARTS):
        opening = list(win[: len(win) * part // _RESTARTS])
        position = after_all(start, opening, [])
        if not supports(position):
            break
        if (plays := (yield from short_win(position))) is not None:
            return min(list(win), opening + spelt_out(position, plays), key=len)
    return list(win)


def short_win(position: Position) -> Search[tuple[CardPlay, ...] | None]:
    """Follow the most promising states, one card's move at a time, until one has won."""
    rules, draw = BitboardRules(position.rules, draws_are_free=False), position.rules.draw
    start, under = bitboard_of(position)
    blockers = _blockers(under)
    layer = [_Node(start, len(every_pile(position)[WASTE]), sum(under.values()), 0, ())]
    seen: dict[tuple[Bitboard, int], int] = {}
    while layer:
        yield _WORK_A_STATE * len(layer)
        if won := [node for node in layer if not cards_left(node.state)]:
            return min(won, key=lambda node: node.moves).plays
        rated = {}
        for state, waste, hidden, moves, plays in layer:
            talon = talon_cards(state)
            for play, child in rules.children(state, under):
                shown, bases, _, (rest, _, _) = child
                made, place = moves + 1, waste
                if len(rest) < len(talon):
                    place = talon.index(abs(play))
                    made += _draws_to(place, waste, len(talon), draw)
                if seen.get(key := (child, place), made + 1) <= made:
                    continue
                seen[key], still_hidden = made, hidden & ~shown
                cost = (
                    made
                    + cards_left(child)
                    + (len(rest) - place) / draw
                    + _A_HIDDEN_CARD * still_hidden.bit_count()
                    + _A_BLOCKER * (blockers & (still_hidden | bases)).bit_count()
                    + _A_TALON_CARD * len(rest)
                )
                rated[key] = cost, child, place, still_hidden, made, (*plays, play)
        layer = [_Node(*best[1:]) for best in nsmallest(_WIDTH, rated.values(), key=itemgetter(0))]
    return None


def _draws_to(place: int, waste: int, size: int, draw: int) -> int:
    """Return how many draws bring a card of the talon to the top of the waste."""
    ahead = place + 1 - waste
    if ahead >= 0 and (ahead % draw == 0 or place == size - 1):
        return ceil(ahead / draw)
    return ceil((size - waste) / draw) + ceil((place + 1) / draw)


def _blockers(under: CardsUnder) -> int:
    """Return the cards that lie above a lower one of their suit, and so must move twice."""
    found = 0
    for bit in under:
        card, below = CARD_OF[bit], bit
        while below := under.get(below, 0):
            if CARD_OF[below].suit == card.suit and CARD_OF[below].rank < card.rank:
                found |= bit
    return found
