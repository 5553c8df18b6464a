"""The one rule for when a game is over."""

from typing import Literal

from ..cards.move import Move
from ..cards.piles import AnyPiles
from .family import Family, Memo

Ending = Literal["won", "lost", "stuck", "circling"]
MOST_IDLE_MOVES = 100


def ending_of(
    family: Family, piles: AnyPiles, redeals: int, legal: tuple[Move, ...], memo: Memo
) -> Ending | None:
    """Return how a game has ended, or `None` if there is still play."""
    if not legal:
        return "won" if family.score(piles) == len(family.pack) else "lost"
    if not family.can_go_round:
        return None
    if legal[0] not in family.building and family.is_stuck(piles, redeals, legal[0]):
        return "stuck"
    return "circling" if family.idle_moves(memo) >= MOST_IDLE_MOVES else None
