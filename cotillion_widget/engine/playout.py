"""Long runs of moves, made in place without a `Position` for each."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable

from . import laws
from .cards import NO_CARD, NUMBERS
from .moves import Move
from .piles import STOCK
from .position import PlayerView, Position, view_of
from .unseen import unseen_of

MOST_MOVES, _MOST_VISITS = 2000, 3


class Rounds:
    """A count of moves and visits, which ends play at a position's third visit or move 2,000."""

    def __init__(self) -> None:
        self._visits: dict[Hashable, int] = {}
        self._moves = 0

    def have_ended(self, position: Hashable) -> bool:
        """Count a move to a position, and say whether that was the last."""
        self._visits[position] = visits = self._visits.get(position, 0) + 1
        self._moves += 1
        return visits >= _MOST_VISITS or self._moves >= MOST_MOVES


def play_out(start: Position, strategy: Callable[[PlayerView], str], played: list[Move]) -> int:
    """Let a strategy play to the end, and return the score.

    Each move is added to `played`, which so holds the game even if the strategy raises.
    """
    family, piles, redeals = start._family, list(start._piles), start._redeals_left
    takers, unseen = family.takers_of(piles), unseen_of(family, piles, redeals)
    pool, building = bytearray(map(NUMBERS.__getitem__, unseen)), family.building
    legal_moves, make, rounds = family.legal_moves, family.make, family.can_go_round and Rounds()
    turns_one_card = family.cards_a_draw == 1 and not family.covered
    while legal := legal_moves(piles, redeals, takers):
        move = strategy(view_of(family, piles, redeals, unseen, legal))
        if type(move) is not Move or move not in legal:
            position = Position(family, tuple(piles), redeals)
            position._legal = legal
            move = position.parse_move(move)
        stock = piles[STOCK]
        redeals = make(piles, redeals, move)
        played.append(move)
        if rounds and rounds.have_ended((*piles, redeals)):
            break
        if move in building:
            takers = family.takers_after(piles, takers, building[move])
        if not turns_one_card:
            unseen = unseen_of(family, piles, redeals)
        elif pool and piles[STOCK] is not stock:
            del pool[turned := pool.index(NUMBERS[stock[-1]])]  # Cards are slower to compare.
            unseen = unseen[:turned] + unseen[turned + 1 :]
    return Position(family, tuple(piles), redeals).score


def after_all(start: Position, moves: Iterable[str], played: list[Move]) -> Position:
    """Return the position after moves in full notation. It raises at the first illegal one."""
    family, piles, redeals = start._family, list(start._piles), start._redeals_left
    known, against, make = family.by_text.get, family.against, family.make
    for text in moves:
        move, source, target, count = known(text, _UNKNOWN)
        if move is None or against(piles, redeals, source, target, count):
            move = Position(family, tuple(piles), redeals).parse_move(Move(text))
        redeals = make(piles, redeals, move)
        played.append(move)
    return Position(family, tuple(piles), redeals)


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
