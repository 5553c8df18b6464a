"""Long runs of moves, made in place without a `Position` for each."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from ..cards.card import NO_CARD, NUMBERS
from ..cards.move import DRAW, ONLY_A_DRAW, REDEAL, Move, Moves
from ..cards.piles import STOCK
from ..laws import shared as laws
from ..laws.endings import MOST_IDLE_MOVES, ending_of
from ..laws.unseen import unseen_of
from ..reading.typed import only_move
from .position import PlayerView, Position, view_of

_TURNS = frozenset([DRAW, REDEAL])


def play_out(
    start: Position,
    strategy: Callable[[PlayerView], str] | None,
    played: list[Move],
    comments: dict[int, str] | None = None,
) -> Position:
    """Let a strategy play until the game has an ending, and return that position.

    Args:
        strategy: With `None` the first legal move is played, and no view need be made.
        played: Is given each move, and so holds the game even if the strategy raises.
        comments: Is given any comment that comes with a move, by the step that it leads to.
    """
    family, piles, redeals = start._family, list(start._piles), start._redeals_left
    is_greedy, memo, legal = strategy is None, family.memo_for(piles), Moves()
    unseen = () if is_greedy else unseen_of(family, piles, redeals)
    pool, numbers = list(unseen), bytearray(map(NUMBERS.__getitem__, unseen))
    list_moves, list_after_a_forced_draw = family.listers_for_a_playout(is_greedy)
    make, can_go_round = family.make, family.can_go_round
    turns_one_card = family.cards_a_draw == 1 and not family.face_down_piles
    idle_moves, may_have_ended = 0, can_go_round
    while legal := (list_after_a_forced_draw if legal is ONLY_A_DRAW else list_moves)(
        piles, redeals, memo
    ):
        if may_have_ended and ending_of(family, piles, redeals, legal, memo):
            break
        move = (
            strategy(view_of(family, piles, redeals, unseen, legal, memo))
            if strategy is not None
            else legal[0]
        )
        if type(move) is not Move or move not in legal:
            position = Position(family, tuple(piles), redeals)
            position._legal = legal
            said, move = move, position.parse_move(move)
            if comments is not None and (comment := only_move(said).comment):
                comments[len(played) + 1] = comment
        stock = piles[STOCK]
        redeals, memo = make(piles, redeals, memo, move)
        played.append(move)
        if can_go_round:
            idle_moves = family.idle_moves(memo)
            # A draw or redeal that leaves cards in the stock cannot make a game stuck.
            may_have_ended = idle_moves >= MOST_IDLE_MOVES or not (move in _TURNS and piles[STOCK])
        if not unseen:
            continue
        if not turns_one_card:  # An idle move has turned no card.
            unseen = unseen if idle_moves else unseen_of(family, piles, redeals)
        elif piles[STOCK] is not stock:
            turned = numbers.index(NUMBERS[stock[-1]])  # Cards are slower to compare.
            del numbers[turned], pool[turned]
            unseen = tuple(pool)
    end = Position(family, tuple(piles), redeals, memo)
    end._legal = None if is_greedy and legal else legal
    return end


def after_all(start: Position, moves: Iterable[str], played: list[Move]) -> Position:
    """Return the position after moves in full notation. It raises at the first illegal one."""
    family, piles, redeals = start._family, list(start._piles), start._redeals_left
    known, against, make = family.by_text.get, family.against, family.make
    memo = start._memo_of_the_way_here
    for text in moves:
        move, source, target, count = known(text, _UNKNOWN)
        if move is None or against(piles, redeals, source, target, count):
            move = Position(family, tuple(piles), redeals).parse_move(Move(text))
        redeals, memo = make(piles, redeals, memo, move)
        played.append(move)
    return Position(family, tuple(piles), redeals, memo)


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
        redeals, _ = family.make(piles, redeals, None, move)
    return bytes(log)
