"""What one table holds: a player's games, their autosave and the coach."""

from collections.abc import Callable
from weakref import WeakValueDictionary

from ..engine.reading.marks import Marks
from ..game import Game, history_of
from ..records.store import Store
from ..support.files import FilePath
from ..support.lock import Action, locked
from .autosave import Autosave
from .coaching import Coaching
from .collection import Collection
from .dealing import DealRequest
from .entry import GameEntry
from .scheduler import Scheduler


class Session:
    """The state behind one table. It passes each change on to the coach, the views and the disk.

    Args:
        refresh: Called when there is something new to show, other than a change of the game.
        changed: Called when the game on the table changes, or another takes its place. It is told
            how many moves were played, and whether the coach played them.

    Attributes:
        deal: Counts the games that have been on the table.
        dealt: Those of them that are still kept, by that count.
        note_edits: Counts the changes of the notes and the trunk.
        marks: The look of each of a program's arrows and rings. A new deal clears them.
        message: A program's words, which a new deal clears too.
        back_to: The step that a restart has just left, or 0.
    """

    def __init__(
        self,
        request: DealRequest,
        path: FilePath | None,
        scheduler: Scheduler,
        refresh: Action,
        changed: Callable[[int, bool], None],
    ) -> None:
        self.coaching = Coaching(scheduler, refresh)
        self.deal = self.note_edits = 1
        self.back_to = self._leaving = 0
        self.marks: Marks = {}
        self.message = ""
        self._refresh, self._changed = refresh, changed
        store = None if path is None else Store(path)
        if store:
            scheduler.flush()  # An older table on this path may have moves still to write.
        self.games = Collection(request, store, self._follow)
        self._autosave = store and Autosave(store, scheduler, lambda: self.current, refresh)
        self._told = self.game, history_of(self.game)
        self.dealt = WeakValueDictionary({self.deal: self.game})

    @locked
    def begin(self, request: DealRequest) -> None:
        """Save any moves or notes that the cell has brought. Merely opening writes nothing."""
        if not (self._autosave and request.given):
            return
        given = next(e for e in self.games.shelf.value.everything() if e.source is request.given)
        # A cell that leaves the seed to chance would otherwise leave an unseen deal at every run.
        is_wanted = given is self.current or request.exact or given.game.moves
        if is_wanted and not (given.is_saved or given.is_blank):
            self.games.note_change(given)

    @property
    def current(self) -> GameEntry:
        """The game on the table, with its label."""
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

    @locked
    def set_marks(self, marks: Marks) -> None:
        """Replace the marks."""
        if marks != self.marks:
            self.marks = marks
            self._refresh()

    @locked
    def set_message(self, message: str) -> None:
        """Replace the message."""
        if message != self.message:
            self.message = message
            self._refresh()

    def save_at_once(self) -> None:
        """Write what the player has just done, however soon it follows the last write."""
        if self._autosave:
            self._autosave.hurry()

    def close(self) -> None:
        """Save what is waiting, and stop following the games."""
        self.coaching.stop()
        self.games.close()
        if self._autosave:
            self._autosave.write()

    def _follow(self, changed: GameEntry) -> None:
        """Take note that one of the games has changed, or has come to the table."""
        game, (told_game, told) = self.game, self._told
        history = history_of(game)
        if self._autosave:
            self._autosave.request(changed)
        if history.notes is not told.notes or history.trunk != told.trunk:
            self.note_edits += 1
        if game is not told_game or not history.is_at(told):
            if game is not told_game:
                self.deal, self.marks, self.message = self.deal + 1, {}, ""
                self.dealt[self.deal] = game
            played = history.all_moves - told.all_moves if game is told_game else 0
            by_coach = self.coaching.is_playing(game)
            self.back_to, self._leaving = self._leaving, 0
            self.coaching.game_changed(game)
            self._changed(played, by_coach)
        elif history is not told:
            self._refresh()
        self._told = game, history
