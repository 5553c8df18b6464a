"""What one table holds: a player's games, their autosave and the coach."""

from weakref import WeakValueDictionary

from ..files import FilePath
from ..game import Game
from ..records.folder import Folder
from .autosave import Autosave
from .coaching import Coaching
from .collection import Collection
from .dealing import Request
from .kept import Kept
from .scheduler import Action, Scheduler


class Session:
    """Passes each change of a game on to the coach, the table and the disk.

    Args:
        refresh: Called when there is something new to show, other than a change of the game.
        changed: Called when the game on the table changes, or another takes its place.
        announce: Called after that. It may change the game again.

    Attributes:
        deal: Counts the games that have been on the table.
        dealt: Those of them that are still kept, by that count.
        edits: Counts the changes of notes.
        back_to: The step that a restart has just left, or 0.
    """

    def __init__(
        self,
        request: Request,
        path: FilePath | None,
        scheduler: Scheduler,
        refresh: Action,
        changed: Action,
        announce: Action,
    ) -> None:
        self.coaching = Coaching(scheduler, refresh)
        self.deal = self.edits = 1
        self.back_to = self._leaving = 0
        self._refresh, self._changed, self._announce = refresh, changed, announce
        folder = None if path is None else Folder(path)
        if folder:
            scheduler.flush()  # An older table on this path may have moves still to write.
        self.games = Collection(request, folder, self._follow)
        self._autosave = folder and Autosave(folder, scheduler, lambda: self.current, refresh)
        self._told = self.game, self.game.history
        self.dealt = WeakValueDictionary({self.deal: self.game})
        self.games.shelf.subscribe(self._follow)

    def begin(self) -> None:
        """Save any moves that the cell itself has brought. Merely opening writes nothing."""
        if self._autosave:
            self._autosave.hold(self.current)
            if self.games.unsaved:
                self._autosave.request(self.games.unsaved)

    @property
    def current(self) -> Kept:
        """The game on the table, with its place on disk."""
        return self.games.shelf.value.current

    @property
    def game(self) -> Game:
        """The game on the table."""
        return self.games.shelf.value.current.game

    @property
    def problem(self) -> str:
        """Why the games are not being saved, if they should be."""
        return self._autosave.problem if self._autosave else ""

    def restart(self) -> None:
        """Go back to the deal, and remember from where."""
        self._leaving = self.game.step
        self.game.goto(0)

    def close(self) -> None:
        """Save what is waiting, and stop following the games."""
        self.coaching.stop()
        self.games.shelf.unsubscribe(self._follow)
        for kept in self.games.shelf.value.everything():
            kept.close()
        if self._autosave:
            self._autosave.close()

    def _follow(self, kept: Kept | None = None) -> None:
        current, (told_game, told_history) = self.current, self._told
        game = current.game
        try:
            self.edits += game.history.notes is not told_history.notes
            if game is not told_game or not game.history.is_at(told_history):
                self.deal += game is not told_game
                self.dealt[self.deal] = game
                self.back_to, self._leaving = self._leaving, 0
                self.coaching.game_changed(game)
                self._changed()
                self._told = game, game.history
                self._announce()
            elif game.history is not told_history:
                self._refresh()
                self._told = game, game.history
        finally:  # After the table, so that no click waits for the disk.
            if self._autosave:
                self._autosave.request(kept or current)
