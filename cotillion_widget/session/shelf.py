"""The game on the table, and the ones put aside."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from typing import NamedTuple

from ..errors import HistoryError
from .kept import Kept

_UNPLAYED_IN_A_ROW = 20


class Shelf(NamedTuple):
    """A value. Both rows have the game nearest to the table last."""

    current: Kept
    earlier: tuple[Kept, ...] = ()
    later: tuple[Kept, ...] = ()

    def everything(self) -> tuple[Kept, ...]:
        """Return every game, starting with the one on the table."""
        return (self.current, *self.earlier, *self.later)

    def including(self, others: Iterable[Kept]) -> Shelf:
        """Return the shelf with more games at its far ends, in their order."""
        here, found = self.current.slot.order, sorted(others, key=lambda kept: kept.slot.order)
        earlier = [kept for kept in found if kept.slot.order <= here]
        later = reversed(found[len(earlier) :])
        return Shelf(self.current, (*earlier, *self.earlier), (*later, *self.later))

    def without(self, gone: Collection[Kept]) -> Shelf:
        """Return the shelf with some of the games that were put aside taken off it."""
        return Shelf(self.current, *(tuple(k for k in row if k not in gone) for row in self[1:]))

    def showing(self, kept: Kept) -> Shelf:
        """Return the shelf with a game on the table. No played game ever leaves it."""
        if kept is self.current:
            return self
        earlier = [old for old in (*self.earlier, self.current) if old is not kept]
        latest = earlier[-_UNPLAYED_IN_A_ROW:]
        if len(latest) == _UNPLAYED_IN_A_ROW and all(old.is_blank for old in latest):
            earlier.remove(latest[0])
        return Shelf(kept, tuple(earlier), self.later).without([kept])

    def back(self) -> Shelf:
        """Return the shelf with the game before this one on the table."""
        if not self.earlier:
            raise HistoryError("This table has no previous game.")
        return Shelf(self.earlier[-1], self.earlier[:-1], (*self.later, self.current))

    def forward(self) -> Shelf:
        """Undo `back`."""
        if not self.later:
            raise HistoryError("This table has no next game.")
        return Shelf(self.later[-1], (*self.earlier, self.current), self.later[:-1])
