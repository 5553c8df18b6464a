"""A move as a person asked for it, and which legal moves fit that."""

from typing import NamedTuple

from ..cards.move import DRAW, Move
from ..cards.piles import AnyPiles
from .numbering import Numbering
from .shared import carried


class MoveRequest(NamedTuple):
    """A move as it was asked for: by pile or by card, with or without a target."""

    text: str
    source: str | None
    card: str | None
    target: str | None
    """A pile, or the top card of a column."""
    number: int | None
    """How many cards, if that was said."""


def known_card(family: Numbering, piles: AnyPiles, move: Move) -> str | None:
    """Return the card that a legal move carries, unless it is a draw or a redeal."""
    return None if move == DRAW else carried(family, piles, move)


def fits(family: Numbering, piles: AnyPiles, move: Move, request: MoveRequest) -> bool:
    """Whether a request could mean a legal move. With no target, it means a foundation."""
    source, target = family.routes[move]
    if not (family.names[target] == request.target if request.target else move in family.building):
        return False
    count = family.counts[move]
    if request.source:
        return family.names[source] == request.source and count == (request.number or 1)
    return known_card(family, piles, move) == request.card and request.number in (None, count)
