"""All that a search may know of a game."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Protocol, TypeVar

from .budget import Search

Route = tuple[int, int]
"""A move, as the numbers of its two piles."""


class Searchable(Protocol):
    """A position in whatever form is quick."""

    @property
    def left(self) -> int:
        """How many cards are not on the foundations."""

    def key(self) -> bytes:
        """Return a value that is equal for states that are as good as each other."""


S = TypeVar("S", bound=Searchable)


class Space(Protocol[S]):
    """The states of one game, and the ways between them."""

    def moves(self, state: S) -> list[tuple[Route, S]]:
        """Return moves and their results, greedy first. If any move wins, one of these does."""

    def finish(self, state: S) -> int:
        """Play greedily to the end, and return how many cards are left."""

    def samples(self, state: S) -> Iterator[S]:
        """Yield the state with its unseen cards in one order after another."""

    def is_hopeless(self, state: S) -> bool:
        """Whether a quick test proves that the state is lost."""

    def flaw(self, state: S) -> Search[str | None]:
        """Look briefly for a reason why the state is lost."""

    def refutations(self, state: S) -> Iterator[Search[str | None]]:
        """Yield ever longer searches for such a reason."""
