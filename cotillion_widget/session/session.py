"""A player's games, and the coach at their elbow."""

from collections.abc import Callable

from ..files import FilePath
from ..game import Game
from ..lock import locked
from ..watched import Watched
from .autosave import Autosave
from .coaching import Coaching
from .scheduler import Action, Scheduler
from .shelf import Shelf


class Session:
    """Follows the games on a shelf, and keeps any autosave current.

    Args:
        first: The game to begin with, unless there is one to resume.
        refresh: Called when there is something new to show, other than a change of the game.
        changed: Called when the game on the table changes, or another takes its place.
        announce: Called after that. It may change the game again.

    Attributes:
        deal: Counts the games that have been on the table.
        back_to: The step that a restart has just left, or 0.
    """

    def __init__(
        self, first: Game, scheduler: Scheduler, refresh: Action, changed: Action, announce: Action
    ) -> None:
        self.coaching = Coaching(scheduler, refresh)
        self.deal = 1
        self.back_to = self._leaving = 0
        self._shelf = Watched(Shelf(first))
        self._scheduler, self._refresh = scheduler, refresh
        self._changed, self._announce = changed, announce
        self._autosave: Autosave | None = None

    @property
    def shelf(self) -> Shelf:
        """The games as they stand."""
        return self._shelf.value

    @property
    def game(self) -> Game:
        """The game on the table."""
        return self._shelf.value.game

    @property
    def problem(self) -> str:
        """Why the games are not being saved, if they should be."""
        return self._autosave.problem if self._autosave else ""

    def open(self, path: FilePath | None, any_rules: bool) -> None:
        """Carry on from an autosave file or start it, and begin to follow the games."""
        if path is not None:
            self._autosave = Autosave(path, self._shelf, any_rules, self._scheduler, self._refresh)
        self._told = self.game, self.game.history
        self._shelf.subscribe(self._follow)
        self.rearrange(lambda shelf: shelf)

    def show(self, game: Game) -> None:
        """Put another game on the table."""
        self.rearrange(lambda shelf: shelf.showing(game))

    @locked
    def rearrange(self, change: Callable[[Shelf], Shelf]) -> None:
        """Change which games there are, or which is on the table."""
        shelf = change(self.shelf)
        for game in shelf.games():
            game.subscribe(self._follow)
        self._shelf.set(shelf)

    def restart(self) -> None:
        """Go back to the deal, and remember from where."""
        self._leaving = self.game.step
        self.game.goto(0)

    def close(self) -> None:
        """Save what is waiting, and stop following the games."""
        self.coaching.stop()
        if self._autosave:
            self._autosave.close()
        self._shelf.unsubscribe(self._follow)
        for game in self.shelf.games():
            game.unsubscribe(self._follow)

    def _follow(self) -> None:
        game, (told_game, told_history) = self.game, self._told
        try:
            if game is not told_game or game.history is not told_history:
                self.deal += game is not told_game
                self.back_to, self._leaving = self._leaving, 0
                self.coaching.game_changed(game)
                self._changed()
                self._told = game, game.history
                self._announce()
        finally:  # After the table, so that no click waits for the disk.
            if self._autosave:
                self._autosave.request()
