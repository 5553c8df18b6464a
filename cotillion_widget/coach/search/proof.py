"""What a search has proved."""

from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar

M = TypeVar("M")

NO_LINE_WINS = "No line of play wins."
"""The flaw that a search finds by trying everything."""


class Proof(NamedTuple, Generic[M]):
    """The moves that reach a search's goal, or the reason why none do. With neither, it gave up."""

    moves: Sequence[M] | None = None
    flaw: str | None = None

    @property
    def is_decided(self) -> bool:
        """Whether the search found the moves or ruled them out."""
        return self.moves is not None or self.flaw is not None
