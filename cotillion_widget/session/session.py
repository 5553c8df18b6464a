"""A player's games."""

from collections.abc import Callable

from ..engine.files import FilePath
from ..engine.game import Game
from ..lock import locked
from ..watched import Watched
from .autosave import Autosave
from .scheduler import Action, Scheduler
from .shelf import Shelf


class Session:
    """Follows the games on a shelf, and keeps any autosave current.

    Args:
        first: The game to begin with, unless there is one to resume.
        changed: Called whenever a game may have changed, or changed places.
    """

    def __init__(self, first: Game, changed: Action) -> None:
        self._shelf = Watched(Shelf(first))
        self._changed = changed
        self._autosave: Autosave | None = None

    @property
    def shelf(self) -> Shelf:
        """The games as they stand."""
        return self._shelf.value

    @property
    def problem(self) -> str:
        """Why the games are not being saved, if they should be."""
        return self._autosave.problem if self._autosave else ""

    def resume(self, path: FilePath, any_rules: bool, scheduler: Scheduler, report: Action) -> None:
        """Carry on from an autosave file, or start it."""
        self._autosave = Autosave(path, self._shelf, any_rules, scheduler, report)

    def open(self) -> None:
        """Begin to follow the games."""
        self._shelf.subscribe(self._follow)
        self.rearrange(lambda shelf: shelf)

    @locked
    def rearrange(self, change: Callable[[Shelf], Shelf]) -> None:
        """Change which games there are, or which is on the table."""
        shelf = change(self.shelf)
        for game in shelf.games():
            game.subscribe(self._follow)
        self._shelf.set(shelf)

    def close(self) -> None:
        """Save what is waiting, and stop following the games."""
        if self._autosave:
            self._autosave.close()
        self._shelf.unsubscribe(self._follow)
        for game in self.shelf.games():
            game.unsubscribe(self._follow)

    def _follow(self) -> None:
        try:
            self._changed()
        finally:  # After the table, so that no click waits for the disk.
            if self._autosave:
                self._autosave.request()
