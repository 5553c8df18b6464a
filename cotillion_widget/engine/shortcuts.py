"""Runs of routine moves that a player can ask for at once."""

from .moves import DRAW, Move
from .position import Position


def draws_until_fit(position: Position) -> list[Move]:
    """Return the draws up to the first card that fits, or else as many as are legal."""
    draws = []
    while DRAW in position.legal_moves:
        draws.append(DRAW)
        position = position.after(DRAW)
        if any(m.source == "waste" and position._plan.builds(m) for m in position.legal_moves):
            break
    return draws


def finishing_moves(position: Position) -> list[Move]:
    """Return the plays to the foundations that win from here, or none if more is needed."""
    moves = []
    # With cards in the stock, the answer would give away their order.
    while (
        not position["stock"]
        and (legal := position.legal_moves)
        and position._plan.builds(legal[0])
    ):
        moves.append(legal[0])
        position = position.after(moves[-1])
    return moves if position.status == "won" else []
