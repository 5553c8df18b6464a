"""What pointing at a card or a pile means."""

from contextlib import suppress

from ...errors import AmbiguousMoveError, IllegalMoveError
from ..cards.move import DRAW, REDEAL, Move
from ..cards.naming import card_name, sentence
from ..cards.piles import STOCK
from ..laws import shared as laws
from .position import Position, parts_of
from .shortcuts import draws_until_fit


def card_move(
    position: Position,
    source: str,
    card: str,
    target: str,
    height: int = -1,
    marked: Move | None = None,
) -> Move:
    """Return the move of the card that the player saw. With no target, it takes the best.

    Args:
        height: How many cards lie under it, which tells it from any other copy in its pile.
        marked: The move that the coach has marked, which is then the best for its card.
    """
    family, piles = position._family, position._piles
    count = check_free(position, source, card, height)
    if target and family.number(target) == STOCK:  # As a move, that would be a redeal.
        raise IllegalMoveError("No card can be put on the stock.")
    if (
        not target
        and marked
        and marked != REDEAL
        and (marked.source, marked.count) == (source, count)
    ):
        return marked
    pile = family.number(source)
    return position.parse_move(family.click(piles, position.legal_moves, pile, count, target))


def clicked_moves(position: Position, marked: Move | None = None) -> list[Move]:
    """Return the move that a click makes, for each card that has one."""
    lifts = {(m.source, m.count): m for m in position.legal_moves if m not in (DRAW, REDEAL)}
    found = []
    for move in lifts.values():
        source, _, card, height = parts_of(position, move)
        with suppress(AmbiguousMoveError):
            found.append(card_move(position, source, str(card), "", height, marked))
    return found


def stock_move(position: Position, redeal: bool) -> str:
    """Return what the stock does. One click too many in a run of draws must not spend a redeal."""
    if position["stock"]:
        return "draw"
    if not redeal and position.redeals_left and REDEAL in position.legal_moves:
        raise IllegalMoveError("The stock is empty. Pause a moment, then turn the waste over.")
    return REDEAL


def draws_through_redeal(position: Position) -> list[Move]:
    """Return a redeal that costs nothing and the draws after it, or no move if none is due."""
    if position.redeals_left is None and REDEAL in position.legal_moves:
        return [REDEAL, *draws_until_fit(position.after(REDEAL))]
    return []


def check_free(position: Position, source: str, card: str, height: int = -1) -> int:
    """Refuse a card that may not be lifted. Return how many cards lifting it would take."""
    family, pile = position._family, position._family.number(source)
    if not card and position.face_down(source):
        raise IllegalMoveError("A face-down card turns up when it is uncovered.")
    cards = position._piles[pile]
    heights = [n for n, other in enumerate(cards) if other == card]
    if height not in heights or family.kinds[pile] != "column":
        height = max(heights, default=len(cards) - 1)
    count = len(cards) - height
    if reason := family.against_lifting(position._piles, pile, card, count):
        raise IllegalMoveError(sentence(reason))
    return count


def check_fetch(position: Position, target: str) -> None:
    """Say why a click on a pile that takes cards does not pick out one."""
    family = position._family
    if (pile := family.number(target)) not in family.foundations:
        fits = [move for move in position.legal_moves if move.target == target]
        if sum(not family.is_pointless(position._piles, move) for move in fits) > 1:
            raise IllegalMoveError("More than one card fits there: play the one you want.")
        raise IllegalMoveError(sentence(family.empty_in_words(pile)))
    card = position.needs(target)
    if card and sum(move.target == target for move in position.legal_moves) > 1:
        name = card_name(card).removeprefix("the ")
        raise IllegalMoveError(f"More than one {name} fits: play the one you want.")
    raise IllegalMoveError(sentence(laws.need_in_words(family, position._piles, pile)))
