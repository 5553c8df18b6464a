"""What a click on a card means in a dance."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..moves import REDEAL

if TYPE_CHECKING:
    from ..board import Board
    from .family import Dances


def click(family: Dances, board: Board, source: str, card: str, target: str) -> str:
    """Send the card to its target, or else to a foundation, or else to a space."""
    if target:
        return f"{source}>{target}"
    # Foundations are listed first, so a space comes first only for a card that fits none.
    first = next((m for m in board.legal_moves if m.source == source and m != REDEAL), None)
    return first if first and not family.builds(first) else source
