"""Long runs of moves, made in place without a `Position` for each."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable

from . import laws
from .cards import DECK
from .moves import Move
from .plan import STOCK
from .position import PlayerView, Position, view_of
from .unseen import unseen_of

MOST_MOVES, _MOST_VISITS = 2000, 3
NO_CARD = len(DECK)
_NUMBERS = {card: number for number, card in enumerate([*DECK.values(), None])}


class Rounds:
    """Where cards can go to and fro, play ends at a position's third visit, or move 2,000."""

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
    plan, piles, redeals = start._plan, list(start._piles), start._redeals_left
    takers, unseen = laws.takers_of(plan, piles), unseen_of(plan, piles, redeals)
    pool, building = bytearray(map(_NUMBERS.__getitem__, unseen)), plan.building
    legal_moves, make, rounds = laws.legal_moves, laws.make, plan.rules.columns and Rounds()
    while legal := legal_moves(plan, piles, redeals, takers):
        move = strategy(view_of(plan, piles, redeals, unseen, legal))
        if type(move) is not Move or move not in legal:
            position = Position(plan, tuple(piles), redeals)
            position._legal = legal
            move = position.parse_move(move)
        stock = piles[STOCK]
        redeals = make(plan, piles, redeals, move)
        played.append(move)
        if rounds:
            if rounds.have_ended((*piles, redeals)):
                break
            unseen = unseen_of(plan, piles, redeals)
            continue
        if move in building:
            takers = laws.takers_after(plan, piles, takers, building[move])
        if pool and piles[STOCK] is not stock:
            del pool[turned := pool.index(_NUMBERS[stock[-1]])]  # Cards are slower to compare.
            unseen = unseen[:turned] + unseen[turned + 1 :]
    return Position(plan, tuple(piles), redeals).score


def after_all(start: Position, moves: Iterable[str], played: list[Move]) -> Position:
    """Return the position after moves in full notation. It raises at the first illegal one."""
    plan, piles, redeals = start._plan, list(start._piles), start._redeals_left
    known, against, make = plan.by_text.get, laws.against, laws.make
    for text in moves:
        move, source, target, count = known(text, _UNKNOWN)
        if move is None or against(plan, piles, redeals, source, target, count):
            move = Position(plan, tuple(piles), redeals).parse_move(Move(text))
        redeals = make(plan, piles, redeals, move)
        played.append(move)
    return Position(plan, tuple(piles), redeals)


_UNKNOWN = None, 0, 0, 0


def log_of(start: Position, moves: Iterable[Move]) -> bytes:
    """Return four bytes for each legal move: its source, target and count, and its card."""
    plan, piles, redeals, log = start._plan, list(start._piles), start._redeals_left, bytearray()
    for move in moves:
        log.extend(
            (*plan.routes[move], plan.counts[move], _NUMBERS[laws.carried(plan, piles, move)])
        )
        redeals = laws.make(plan, piles, redeals, move)
    return bytes(log)
