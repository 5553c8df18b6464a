"""Runs of routine moves that a player can ask for at once."""

from collections.abc import Iterator

from ..cards.card import FACE_UP
from ..cards.move import DRAW, REDEAL, Move
from ..cards.piles import ENDLESS, STOCK
from .position import Position


def draws_until_fit(position: Position) -> list[Move]:
    """Return the draws up to the first card that fits, or else as many as are legal."""
    family, draws = position._family, []
    while DRAW in position.legal_moves:
        draws.append(DRAW)
        position = position.after(DRAW)
        targets = [
            family.routes[move][1] for move in position.legal_moves if move.source == "waste"
        ]
        # Any card can fill a space, so that does not count as a fit.
        if not family.has_waste or any(
            family.kinds[t] in ("foundation", "column") for t in targets
        ):
            break
    return draws


def safe_moves(position: Position) -> Iterator[Move]:
    """Yield the moves that send cards home at no risk, one after another."""
    while move := position._family.safe_move(position._piles, position.legal_moves):
        yield move
        position = position.after(move)


def finishing_moves(position: Position) -> list[Move]:
    """Return the routine moves that win from here, or none if more is needed."""
    family, moves = position._family, []
    if not _is_open(position):
        return []
    idle = 0
    while (legal := position.legal_moves) and idle <= len(family.pack):
        if family.builds(move := legal[0]):
            idle = 0
        elif family.redeals == ENDLESS and (turns := {DRAW, REDEAL}.intersection(legal)):
            idle, move = idle + 1, turns.pop()
        else:
            break
        moves.append(move)
        position = position.after(move)
    return moves if position.status == "won" else []


def _is_open(position: Position) -> bool:
    """Whether knowing that it can be finished gives away nothing of the hidden cards."""
    family, piles = position._family, position._piles
    if any(piles[column] and piles[column][0] in FACE_UP for column in family.face_down_piles):
        return False
    # Where every card of the stock comes up again and again, its order makes no difference.
    return not piles[STOCK] or (
        family.redeals == ENDLESS and (position.stock_seen or family.cards_a_draw == 1)
    )
