"""The game on the table, and the ones put aside."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from typing import NamedTuple

from ..errors import HistoryError
from .entry import GameEntry

_UNPLAYED_IN_A_ROW = 20


class Shelf(NamedTuple):
    """The current game, with the earlier and later ones. Each row has the nearest game last."""

    current: GameEntry
    earlier: tuple[GameEntry, ...] = ()
    later: tuple[GameEntry, ...] = ()

    def everything(self) -> tuple[GameEntry, ...]:
        """Return every game, starting with the one on the table."""
        return (self.current, *self.earlier, *self.later)

    def including(self, others: Iterable[GameEntry]) -> Shelf:
        """Return the shelf with more games before all that it has, in the order last shown."""
        found = sorted(others, key=lambda entry: (entry.label.shown, entry.label.order))
        return self._replace(earlier=(*found, *self.earlier))

    def without(self, gone: Collection[object]) -> Shelf:
        """Return the shelf with some of the games that were put aside taken off it."""
        return Shelf(self.current, *(tuple(e for e in row if e not in gone) for row in self[1:]))

    def showing(self, entry: GameEntry) -> Shelf:
        """Return the shelf with a game on the table. No played game ever leaves it."""
        if entry is self.current:
            return self
        earlier = [old for old in (*self.earlier, self.current) if old is not entry]
        latest = earlier[-_UNPLAYED_IN_A_ROW:]
        if len(latest) == _UNPLAYED_IN_A_ROW and all(old.is_blank for old in latest):
            earlier.remove(latest[0])
        return Shelf(entry, tuple(earlier), self.later).without([entry])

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
