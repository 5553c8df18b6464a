"""What a click on a card means in a dance."""

from ...cards.move import REDEAL, Moves
from ...cards.piles import AnyPiles
from .tables import DanceTables


def click(
    family: DanceTables, piles: AnyPiles, legal: Moves, source: int, count: int, target: str
) -> str:
    """Send the card to its target, or else to a foundation, or else to a space."""
    name = family.names[source]
    if target:
        return f"{name}>{target}"
    # Foundations are listed first, so a space comes first only for a card that fits none.
    first = next((m for m in legal if m.source == name and m != REDEAL), None)
    return first if first and not family.builds(first) else name
