"""The game on the table, and the ones put aside."""

from __future__ import annotations

from typing import NamedTuple

from ..errors import HistoryError
from ..game import Game

KEPT = 20


class Shelf(NamedTuple):
    """A value. Both rows have the game nearest to the table last."""

    game: Game
    earlier: tuple[Game, ...] = ()
    later: tuple[Game, ...] = ()

    def games(self) -> tuple[Game, ...]:
        """Return every game, starting with the one on the table."""
        return (self.game, *self.earlier, *self.later)

    def swapped(self, old: Game, new: Game) -> Shelf:
        """Return the shelf with one game in another's place."""
        (game,), earlier, later = (
            tuple(new if game is old else game for game in row)
            for row in ((self.game,), self.earlier, self.later)
        )
        return Shelf(game, earlier, later)

    def showing(self, game: Game) -> Shelf:
        """Return the shelf with a new game on the table."""
        return Shelf(game, _keeping(self.earlier, self.game), self.later)

    def back(self) -> Shelf:
        """Return the shelf with the game before this one on the table."""
        if not self.earlier:
            raise HistoryError("This table has no previous game.")
        return Shelf(self.earlier[-1], self.earlier[:-1], _keeping(self.later, self.game))

    def forward(self) -> Shelf:
        """Undo `back`."""
        if not self.later:
            raise HistoryError("This table has no next game.")
        return self._replace(later=self.later[:-1]).showing(self.later[-1])


def _keeping(row: tuple[Game, ...], game: Game) -> tuple[Game, ...]:
    """Add a game. An old one that was played only ever makes way for another that was."""
    games = list(row)
    if len(games) >= KEPT:
        played = [old for old in games if old.moves]
        if len(played) < len(games):
            games.remove(next(old for old in games if not old.moves))
        if game.moves and len(played) >= KEPT:
            games.remove(played[0])
    return (*games, game)
