"""One game among a player's games."""

from __future__ import annotations

from collections.abc import Callable
from datetime import datetime
from itertools import count

from ..engine.history import History
from ..game import Game, game_of, history_of, state_of
from ..records.document import blaming
from ..records.saved import Label, Result, Summary, next_moment, summary_of
from ..records.state import GameState
from ..records.store import Store
from ..support.lock import locked

_KEYS = count(1)


class GameEntry:
    """A game and its label. A game that is only on disk is read when it is first wanted.

    Args:
        source: The game, or else the summary of its file.
        changed: Is told of each change to the game, under the lock.

    Attributes:
        key: What a view calls it by.
    """

    def __init__(
        self,
        label: Label,
        source: Game | Summary,
        store: Store | None,
        changed: Callable[[GameEntry], None],
    ) -> None:
        self.key = next(_KEYS)
        self.label, self.source = label, source
        self._store, self._changed = store, changed
        if isinstance(source, Game):
            self._follow(label, source)

    @property
    def game(self) -> Game:
        """The game. Raises `RecordError` if its file no longer holds one."""
        while not isinstance(self.source, Game):
            assert self._store
            with blaming(f"Cannot open {self.label.name}.json."):
                label, record = self._store.read(str(self.label.name))
            self._follow(label, game_of(GameState(record, "elsewhere")))
        return self.source

    @property
    def is_read(self) -> bool:
        """Whether the game is in memory."""
        return isinstance(self.source, Game)

    @property
    def is_blank(self) -> bool:
        """Whether it has no move and no note."""
        return isinstance(self.source, Game) and state_of(self.source).record.is_blank()

    @property
    def summary(self) -> Summary:
        """What a list of games shows of it."""
        source = self.source
        return summary_of(state_of(source).record) if isinstance(source, Game) else source

    def close(self) -> None:
        """Stop following the game."""
        if isinstance(self.source, Game):
            state_of(self.source).history.unsubscribe(self._hear)

    @locked
    def _follow(self, label: Label, game: Game) -> None:
        if self.is_read and self.source is not game:  # Another thread has read it meanwhile.
            return
        state = state_of(game)
        state.origin = "elsewhere"
        if self._store:
            state.labels[self._store.path] = label
        self._heard = state.history.value
        state.history.subscribe(self._hear)
        self.label, self.source = label, game

    def _hear(self) -> None:
        old, new = self._heard, history_of(self.game)
        if new.new_moves > old.new_moves:
            self._count_move(old, new)
        self._heard = new
        self._changed(self)

    def _count_move(self, old: History, new: History) -> None:
        """Update the result. A game counts from its first new move here, unless it was won then."""
        state, label = state_of(self.game), self.label
        state.played_at = datetime.now().astimezone()
        if not label.result and not old.was_won():
            label.result = Result("open", next_moment())
        if label.result and label.result.outcome == "open" and new.position.status == "won":
            label.result = Result("won", next_moment(), state.helped)
