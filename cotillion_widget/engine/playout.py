"""Long runs of moves, made in place without a `Position` for each."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from . import laws
from .cards import NO_CARD, NUMBERS
from .endings import MOST_IDLE_MOVES, ending_of
from .moves import DRAW, ONLY_A_DRAW, REDEAL, Move, Moves
from .piles import FRESH, STOCK
from .position import PlayerView, Position, view_of
from .unseen import unseen_of

_TURNS = frozenset([DRAW, REDEAL])


def play_out(
    start: Position, strategy: Callable[[PlayerView], str] | None, played: list[Move]
) -> Position:
    """Let a strategy play until the game has an ending, and return that position.

    Args:
        strategy: With `None` the first legal move is played, and no view need be made.
        played: Is given each move, and so holds the game even if the strategy raises.
    """
    family, piles, redeals = start._family, list(start._piles), start._redeals_left
    is_greedy, takers, legal = strategy is None, family.takers_of(piles), Moves()
    unseen = () if is_greedy else unseen_of(family, piles, redeals)
    pool, numbers = list(unseen), bytearray(map(NUMBERS.__getitem__, unseen))
    building = family.building
    legal_moves, make, can_go_round = family.legal_moves, family.make, family.can_go_round
    turns_one_card = family.cards_a_draw == 1 and not family.covered
    idleness, may_have_ended = FRESH, can_go_round
    while legal := legal_moves(piles, redeals, takers, legal is ONLY_A_DRAW, is_greedy):
        if may_have_ended and ending_of(family, piles, redeals, legal, idleness):
            break
        move = (
            strategy(view_of(family, piles, redeals, unseen, legal, idleness))
            if strategy is not None
            else legal[0]
        )
        if type(move) is not Move or move not in legal:
            position = Position(family, tuple(piles), redeals)
            position._legal = legal
            move = position.parse_move(move)
        stock = piles[STOCK]
        if can_go_round:
            idleness = family.idleness_after(piles, redeals, move, idleness)
        redeals = make(piles, redeals, move)
        played.append(move)
        if can_go_round:
            # A draw or redeal that leaves cards in the stock cannot make a game stuck.
            may_have_ended = idleness[0] >= MOST_IDLE_MOVES or not (move in _TURNS and piles[STOCK])
        if takers and move in building:
            takers = family.takers_after(piles, takers, building[move])
        if not unseen:
            continue
        if not turns_one_card:  # An idle move has turned no card.
            unseen = unseen if idleness[0] else unseen_of(family, piles, redeals)
        elif piles[STOCK] is not stock:
            turned = numbers.index(NUMBERS[stock[-1]])  # Cards are slower to compare.
            del numbers[turned], pool[turned]
            unseen = tuple(pool)
    end = Position(family, tuple(piles), redeals, takers, idleness)
    end._legal = None if is_greedy and legal else legal
    return end


def after_all(start: Position, moves: Iterable[str], played: list[Move]) -> Position:
    """Return the position after moves in full notation. It raises at the first illegal one."""
    family, piles, redeals = start._family, list(start._piles), start._redeals_left
    known, against, make = family.by_text.get, family.against, family.make
    idleness = start._idleness
    for text in moves:
        move, source, target, count = known(text, _UNKNOWN)
        if move is None or against(piles, redeals, source, target, count):
            move = Position(family, tuple(piles), redeals).parse_move(Move(text))
        if family.can_go_round:
            idleness = family.idleness_after(piles, redeals, move, idleness)
        redeals = make(piles, redeals, move)
        played.append(move)
    return Position(family, tuple(piles), redeals, None, idleness)


_UNKNOWN = None, 0, 0, 0


def log_of(start: Position, moves: Iterable[Move]) -> bytes:
    """Return four bytes for each legal move: its source, target and count, and its card."""
    family, piles, redeals, log = (
        start._family,
        list(start._piles),
        start._redeals_left,
        bytearray(),
    )
    for move in moves:
        card = laws.carried(family, piles, move)
        log.extend((*family.routes[move], family.counts[move], NUMBERS[card] if card else NO_CARD))
        redeals = family.make(piles, redeals, move)
    return bytes(log)
