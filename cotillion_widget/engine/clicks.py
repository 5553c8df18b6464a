"""What pointing at a card or a pile means."""

from ..errors import IllegalMoveError
from . import laws
from .moves import DRAW, REDEAL, Move
from .plan import STOCK
from .position import Position
from .text.naming import card_name, sentence


def card_move(position: Position, source: str, card: str, target: str) -> Move:
    """Return the move of the card that the player saw. With no target, it takes the best."""
    plan = position._plan
    check_free(position, source, card)
    if target and plan.number(target) == STOCK:  # As a move, that would be a redeal.
        raise IllegalMoveError("No card can be put on the stock.")
    if plan.columns:
        return position.parse_move(f"{card}>{target}") if target else _best_place(position, card)
    if target:
        return position.parse_move(f"{source}>{target}")
    # Foundations are listed first, so a space comes first only for a card that fits none.
    first = next((m for m in position.legal_moves if m.source == source and m != REDEAL), None)
    return first if first and not plan.builds(first) else position.parse_move(source)


def _best_place(position: Position, card: str) -> Move:
    """A foundation, or else the next column to the right that takes it, and an empty one last."""
    plan, piles = position._plan, position._piles

    def worth(move: Move) -> tuple[bool, bool, int]:
        source, target = plan.routes[move]
        return not plan.builds(move), not piles[target], (target - source) % len(piles)

    moves = [m for m in position.legal_moves if m != DRAW and laws.carried(plan, piles, m) == card]
    return min(moves, key=worth) if moves else position.parse_move(card)


def is_pointless(position: Position, move: Move) -> bool:
    """Whether it only takes a king's whole column to an empty one. The table does not mark it."""
    plan, piles = position._plan, position._piles
    source, target = plan.routes[move]
    whole = source in plan.columns and move.count == len(piles[source])
    return whole and plan.rules.kings_only and target in plan.columns and not piles[target]


def stock_move(position: Position, redeal: bool) -> str:
    """Return what the stock does. One click too many in a run of draws must not spend a redeal."""
    if position["stock"]:
        return "draw"
    if not redeal and position.redeals_left and REDEAL in position.legal_moves:
        raise IllegalMoveError("The stock is empty. Pause a moment, then turn the waste over.")
    return REDEAL


def check_free(position: Position, source: str, card: str) -> None:
    """Refuse a card that may not be lifted."""
    plan = position._plan
    if not card and position.face_down(source):
        raise IllegalMoveError("A face-down card turns up when it is uncovered.")
    if reason := laws.against_lifting(plan, position._piles, plan.number(source), card):
        raise IllegalMoveError(sentence(reason))


def check_fetch(position: Position, target: str) -> None:
    """Say why a click on a pile that takes cards does not pick out one."""
    plan = position._plan
    if (pile := plan.number(target)) not in plan.foundations:
        kings = ", and takes a king" * (pile in plan.columns and plan.rules.kings_only)
        raise IllegalMoveError(sentence(f"{plan.labels[pile]} is empty{kings}"))
    card = position.needs(target)
    if card and sum(move.target == target for move in position.legal_moves) > 1:
        name = card_name(card).removeprefix("the ")
        raise IllegalMoveError(f"More than one {name} fits: play the one you want.")
    raise IllegalMoveError(sentence(laws.need_in_words(plan, position._piles, pile)))
