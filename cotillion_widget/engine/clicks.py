"""What pointing at a card or a pile means."""

from ..errors import IllegalMoveError
from . import laws
from .moves import REDEAL, Move
from .plan import STOCK
from .position import Position
from .text.naming import card_name, sentence


def card_move(position: Position, source: str, card: str, target: str) -> Move:
    """Return the move of the card that the player saw. With no target, it takes the best."""
    plan = position._plan
    check_free(position, source, card)
    if target and plan.number(target) == STOCK:  # As a move, that would be a redeal.
        raise IllegalMoveError("No card can be put on the stock.")
    if target:
        return position.parse_move(f"{source}>{target}")
    # Foundations are listed first, so a space comes first only for a card that fits none.
    first = next((m for m in position.legal_moves if m.source == source and m != REDEAL), None)
    return first if first and not plan.builds(first) else position.parse_move(source)


def stock_move(position: Position, redeal: bool) -> str:
    """Return what the stock does. One click too many in a run of draws must not spend a redeal."""
    if position["stock"]:
        return "draw"
    if not redeal and REDEAL in position.legal_moves:
        raise IllegalMoveError("The stock is empty. Pause a moment, then turn the waste over.")
    return REDEAL


def check_free(position: Position, source: str, card: str) -> None:
    """Refuse a card that may not be lifted."""
    plan = position._plan
    if reason := laws.against_lifting(plan, position._piles, plan.number(source), card):
        raise IllegalMoveError(sentence(reason))


def check_fetch(position: Position, target: str) -> None:
    """Say why a click on a pile that takes cards does not pick out one."""
    plan = position._plan
    if (pile := plan.number(target)) not in plan.foundations:
        raise IllegalMoveError(sentence(f"{plan.labels[pile]} is empty"))
    card = position.needs(target)
    if card and sum(move.target == target for move in position.legal_moves) > 1:
        name = card_name(card).removeprefix("the ")
        raise IllegalMoveError(f"More than one {name} fits: play the one you want.")
    raise IllegalMoveError(sentence(laws.need_in_words(plan, position._piles, pile)))
