"""What a click or a typed move means in a game with columns, when it names no column."""

from ....errors import AmbiguousMoveError, IllegalMoveError, listed
from ...cards.move import Move, Moves
from ...cards.naming import sentence
from ...cards.piles import AnyPiles
from ..requests import MoveRequest, fits
from .lifts import free_length
from .refusals import against_any_place
from .tables import ColumnTables


def click(
    family: ColumnTables, piles: AnyPiles, legal: Moves, source: int, count: int, target: str
) -> str:
    """Send a pile's top cards to their target, or else to their best place.

    A card that is dropped on any foundation goes to its own.
    """
    moves = [m for m in legal if (family.routes[m][0], family.counts[m]) == (source, count)]
    moves = [move for move in moves if move.target != "stock"]
    if not target and not moves:
        raise IllegalMoveError(sentence(str(against_any_place(family, piles, source, count))))
    if not target:
        return min(moves, key=lambda move: _preference(family, piles, move))
    if family.number(target) in family.foundations and source not in family.foundations:
        takers = [move.target for move in moves if family.builds(move)]
        own = [family.names[foundation] for foundation, _ in family.homes[piles[source][-count]]]
        choices = takers or own or [target]
        target = target if target in choices else choices[0]
    return f"{family.names[source]}>{target}:{count}"


def _preference(family: ColumnTables, piles: AnyPiles, move: Move) -> tuple[int, ...]:
    """Home comes first, then a card to build on, an empty column and a cell.

    Of equal columns it is the next on the right, so that more clicks try each in turn.
    """
    source, target = family.routes[move]
    if target not in family.columns:
        return 0 if target in family.foundations else 3, target
    to_the_right = (target - source) % len(piles)
    if not piles[target]:
        return 4 if is_pointless(family, piles, move) else 2, to_the_right
    run_joined = 0
    if (
        family.rules.lift == "suit"
        and piles[source][-move.count] in family.joins[piles[target][-1]]
    ):
        run_joined = free_length(family, piles[target])
    return 1, -run_joined, to_the_right


def with_target(
    family: ColumnTables, piles: AnyPiles, legal: Moves, request: MoveRequest
) -> MoveRequest:
    """Name the column that was given by its top card, or the only column for a lone card.

    A cell is never chosen, or "6S 9C", meant as one card onto another, would fill two cells.
    """

    def moves_to(targets: list[int]) -> list[Move]:
        names = [family.names[target] for target in targets]
        return [
            move
            for move in legal
            if move.target in names
            and fits(family, piles, move, request._replace(target=move.target))
        ]

    columns = [column for column in family.columns if piles[column]]
    if request.target:
        if not (named := [c for c in columns if piles[c][-1].lower() == request.target]):
            return request
        if not (moves := moves_to(named)):
            return request._replace(target=family.names[named[0]])
    elif any(fits(family, piles, move, request) for move in legal):
        return request
    else:
        empty = [column for column in family.columns if not piles[column]]
        to_an_empty_one = sorted(moves_to(empty), key=lambda m: is_pointless(family, piles, m))
        moves = moves_to(columns) or to_an_empty_one[:1]
    if len({move.target for move in moves}) > 1:
        raise AmbiguousMoveError(
            f"{request.text} could be {listed(moves, 'or')}. Play one of those."
        )
    return request._replace(target=moves[0].target) if moves else request


def is_pointless(family: ColumnTables, piles: AnyPiles, move: Move) -> bool:
    """Whether it only takes a whole column to an empty one, where that can change nothing."""
    source, target = family.routes[move]
    if not (source in family.columns and target in family.columns) or piles[target]:
        return False
    may_change_a_draw = family.rules.deal_to_columns and not family.rules.kings_only
    return move.count == len(piles[source]) and not may_change_a_draw
