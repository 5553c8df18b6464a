"""The plain data that is drawn."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

Kind = Literal["stock", "waste", "foundation", "reserve", "space"]
Names = tuple[str, ...]


class Shape(NamedTuple):
    """The piles of each kind that a game has, beside its stock and waste."""

    groups: tuple[tuple[int, Names], ...]
    """For each group of foundations: the length of its run, and its piles."""
    reserve: Names
    reserve_depth: int
    spaces: Names


class ShownPile(NamedTuple):
    """A pile as a player sees it."""

    kind: Kind
    cards: tuple[str, ...]
    """The face-up cards, bottom first."""
    size: int
    needs: str | None
    full_size: int
    """The length of a foundation's run, and 0 for any other pile."""


class Scene(NamedTuple):
    """Everything in one picture."""

    title: str
    facts: tuple[str, ...]
    shape: Shape
    piles: Mapping[str, ShownPile]

    @property
    def caption(self) -> str:
        """The title and the facts on one line."""
        return f"{self.title}: {', '.join(self.facts)}"
