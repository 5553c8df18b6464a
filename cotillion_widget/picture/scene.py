"""The plain data that is drawn."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from .blocks import Block

Kind = Literal["stock", "waste", "foundation", "reserve", "space", "cell", "column"]

Ink = tuple[str, str, str]
"""A fill, an edge and stripes, as in geometry.py."""


class SceneMark(NamedTuple):
    """A program's arrow. Each end is a pile or a card, and it is a ring if they are the same."""

    start: str
    end: str
    depth: int = 0
    """How many cards lie on the one that it starts from, as they do in the move of a run."""
    colour: str = ""
    label: str = ""
    weight: float = 1.0


class ShownPile(NamedTuple):
    """A pile as a player sees it."""

    kind: Kind
    cards: tuple[str, ...]
    """The face-up cards, bottom first."""
    size: int
    needs: str | None
    full_size: int
    """The length of a foundation's run, and 0 for any other pile."""
    free: int
    """How many of its top cards may be lifted together."""


class Scene(NamedTuple):
    """Everything in one picture."""

    title: str
    facts: tuple[str, ...]
    layout: Block
    piles: Mapping[str, ShownPile]
    rules: str
    arrows: Sequence[tuple[str, str]] = ()
    """From one pile or card to another, or to itself for a ring."""
    marks: Sequence[SceneMark] = ()
    comment: str = ""
    hidden: Mapping[str, tuple[str, ...]] = {}
    """Face-down cards that are to be shown, bottom first."""

    def laid_out(self, spread: bool) -> list[tuple[str, tuple[str, ...]]]:
        """Return the name and the cards of each pile that is to be read in full."""
        piles = {
            **self.hidden,
            **({"waste": self.piles["waste"].cards} if spread and "waste" in self.piles else {}),
        }
        return [
            (name.capitalize() if name.isalpha() else f"Column {name[1:]}", cards)
            for name, cards in piles.items()
            if cards
        ]

    @property
    def caption(self) -> str:
        """The title and the facts on one line."""
        return f"{self.title}: {', '.join(self.facts)}"
