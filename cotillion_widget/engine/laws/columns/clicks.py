"""What a click or a typed move means in a game with columns, when it names no column."""

from ....errors import AmbiguousMoveError, listed
from ...cards.card import CARD_BY_TEXT
from ...cards.move import Move, Moves
from ...cards.piles import AnyPiles
from ..requests import MoveRequest, fits, known_card
from .tables import ColumnTables


def click(
    family: ColumnTables, piles: AnyPiles, legal: Moves, source: str, card: str, target: str
) -> str:
    """Send the card to its target, or home, or to the next column on its right that takes it.

    An empty column comes last. A card that is dropped on any foundation goes to its own.
    """
    home, _ = family.homes[CARD_BY_TEXT[card]]
    if target and family.number(target) in family.foundations and source != family.names[home]:
        target = family.names[home]
    if target:
        return f"{card}>{target}"

    def order(move: Move) -> tuple[bool, bool, int]:
        start, end = family.routes[move]
        return not family.builds(move), not piles[end], (end - start) % len(piles)

    moves = [move for move in legal if known_card(family, piles, move) == card]
    return min(moves, key=order) if moves else card


def with_target(
    family: ColumnTables, piles: AnyPiles, legal: Moves, request: MoveRequest
) -> MoveRequest:
    """Name the column that was given by its top card, or the only one that takes a lone card."""
    if target := request.target:
        tops = {piles[c][-1].lower(): family.names[c] for c in family.columns if piles[c]}
        return request._replace(target=tops.get(target, target))
    if any(fits(family, piles, move, request) for move in legal):
        return request
    moves = [
        move
        for move in legal
        if family.numbers[move.target] in family.columns
        and fits(family, piles, move, request._replace(target=move.target))
    ]
    moves = [move for move in moves if piles[family.numbers[move.target]]] or moves[:1]
    if len(moves) > 1:
        raise AmbiguousMoveError(
            f"{request.text} could be {listed(moves, 'or')}. Play one of those."
        )
    return request._replace(target=moves[0].target) if moves else request


def is_pointless(family: ColumnTables, piles: AnyPiles, move: Move) -> bool:
    """Whether it only takes a king's whole column to an empty one."""
    source, target = family.routes[move]
    is_whole = source in family.columns and move.count == len(piles[source])
    return is_whole and family.rules.kings_only and target in family.columns and not piles[target]
