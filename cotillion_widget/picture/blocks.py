"""Rectangles of piles that can be set beside and above one another.

Lengths are in the units of the card art.
"""

import math
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from .geometry import BACK_STEP, CARD_WIDTH, LEAST_STEP, ROW

PITCH = 112  # A card, and the gap to its neighbour.
GAP = 44
WASTE_STEP = 30  # Enough to read the corner of each card.


def steps_to(height: int, backs: int) -> float:
    """Return how many steps down a column a card lies, given how many are face down."""
    return min(height, backs) * BACK_STEP + max(height - backs, 0)


class Place(NamedTuple):
    """Where a pile's first card lies, and how its last `shown` cards fan out from there."""

    x: int
    y: int
    dx: int = 0
    dy: int = 0
    shown: int = 1

    def drops(self, backs: int, size: int) -> list[float]:
        """Return how far down each card of a column lies."""
        steps = [steps_to(height, backs) for height in range(size)]
        return [step * self.dy * min((self.shown - 1) / (steps[-1] or 1), 1) for step in steps]


class Block(NamedTuple):
    """Piles in a rectangle."""

    width: int
    height: int
    places: Mapping[str, Place]

    def stretched(self, columns: Mapping[str, float]) -> "Block":
        """Return the block made tall enough for the ranks to show in columns of these lengths.

        A length is in steps from the first card to the last.
        """
        places, height = dict(self.places), self.height
        longest = max(columns.values(), default=0)
        for name in columns:
            place = places[name]
            shown = max(place.shown, math.ceil(longest * LEAST_STEP / place.dy) + 1)
            places[name] = place._replace(shown=shown)
            height = max(height, place.y + place.dy * (shown - 1) + ROW)
        return Block(self.width, height, places)

    def cropped(self, columns: Iterable[str], longest: float) -> "Block":
        """Return the block with no more room than columns of so many steps need."""
        places = dict(self.places)
        for name in columns:
            shown = min(places[name].shown, math.ceil(max(longest, 0)) + 1)
            places[name] = places[name]._replace(shown=shown)
        height = max(p.y + p.dy * (p.shown - 1) + ROW for p in places.values())
        return Block(self.width, height, places)

    def moved(self, x: int, y: int) -> dict[str, Place]:
        """Return the places with the block's corner at x, y."""
        return {name: p._replace(x=p.x + x, y=p.y + y) for name, p in self.places.items()}


def fan(name: str, dx: int = 0, dy: int = 0, shown: int = 1) -> Block:
    """Return the block of one pile."""
    spread = shown - 1
    return Block(CARD_WIDTH + dx * spread, ROW + dy * spread, {name: Place(0, 0, dx, dy, shown)})


def grid(names: Sequence[str], across: int) -> Block:
    """Set piles out row by row, with a short last row centred."""
    rows = [names[start : start + across] for start in range(0, len(names), across)]
    return above(*(beside(*map(fan, row)) for row in rows))


def beside(*blocks: Block, gap: int = PITCH - CARD_WIDTH, align: float = 0.5) -> Block:
    """Set blocks out left to right. `align` runs from 0 for the top to 1 for the bottom."""
    height = max((block.height for block in blocks), default=0)
    places: dict[str, Place] = {}
    x = 0
    for block in blocks:
        if block.places:
            places |= block.moved(x, round((height - block.height) * align))
            x += block.width + gap
    return Block(max(x - gap, 0), height, places)


def above(*blocks: Block, gap: int = 0, align: float = 0.5) -> Block:
    """Set blocks out top to bottom. `align` runs from 0 for the left to 1 for the right."""
    width = max((block.width for block in blocks), default=0)
    places: dict[str, Place] = {}
    y = 0
    for block in blocks:
        if block.places:
            places |= block.moved(round((width - block.width) * align), y)
            y += block.height + gap
    return Block(width, max(y - gap, 0), places)
