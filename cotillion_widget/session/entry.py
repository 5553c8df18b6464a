"""One game among a player's games."""

from __future__ import annotations

from collections.abc import Callable
from datetime import datetime
from functools import cached_property
from itertools import count

from ..engine.history.history import History
from ..game import (
    Game,
    game_of,
    history_of,
    record_of,
    state_of,
)
from ..records.document import blaming
from ..records.labels import Label, Result, next_moment
from ..records.saved import SavedGame, Summary, deal_of, summary_of
from ..records.state import GameState
from ..records.store import Store
from ..records.versions import Span
from ..support.lock import locked

_KEYS = count(1)


class GameEntry:
    """A game and its label. A game that is only on disk is read when it is first wanted.

    Args:
        changed: Is told of each change to the game, under the lock.

    Attributes:
        key: What a view calls it by.
        is_saved: Whether the autosave has had it since it last changed.
    """

    def __init__(
        self,
        label: Label,
        source: Game | SavedGame,
        store: Store | None,
        changed: Callable[[GameEntry], None],
    ) -> None:
        self.key = next(_KEYS)
        self.label, self.source, self.is_saved = label, source, isinstance(source, SavedGame)
        self._store, self._changed = store, changed
        if isinstance(source, Game):
            self._follow(label, source)

    @property
    def game(self) -> Game:
        """The game. Raises `RecordError` if its file no longer holds one."""
        while isinstance(saved := self.source, SavedGame):
            assert self._store
            with blaming(f"Cannot open that game of {saved.summary.title}."):
                label, record = self._store.read(saved)
            self._follow(label, game_of(GameState(record)))
        return saved

    @property
    def is_blank(self) -> bool:
        """Whether it has no move and no note."""
        if isinstance(source := self.source, SavedGame):
            return source.summary.blank
        return record_of(source).is_blank()

    @property
    def summary(self) -> Summary:
        """What a list of games shows of it."""
        if isinstance(source := self.source, SavedGame):
            return source.summary
        return summary_of(record_of(source))

    @property
    def id(self) -> str:
        """The game's identity."""
        return self.source.id

    @property
    def span(self) -> Span:
        """The versions that it has had here."""
        if isinstance(source := self.source, SavedGame):
            return source.span
        return Span(self.label.first, state_of(source).version)

    @cached_property
    def deal(self) -> str:
        """The digest of its rules and cards."""
        if isinstance(source := self.source, SavedGame):
            return source.deal
        return deal_of(record_of(source))

    def become(self, file: SavedGame) -> None:
        """Stand for a file from now on, which has this game as another writer left it."""
        self.close()
        self.label, self.source = file.label, file

    def close(self) -> None:
        """Stop following the game."""
        if isinstance(self.source, Game):
            state_of(self.source).history.unsubscribe(self._hear)

    @locked
    def _follow(self, label: Label, game: Game) -> None:
        if isinstance(self.source, Game) and self.source is not game:
            return  # Another thread has read it meanwhile.
        state = state_of(game)
        state.become_a_writer()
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
        state, result = state_of(self.game), self.label.result
        state.played_at = datetime.now().astimezone()
        is_decided = result.won is not None if result else old.was_won()
        if is_decided:
            return
        begun = result.begun if result else next_moment()
        is_won = new.position.status == "won"
        counted = Result(begun, next_moment(), state.helped) if is_won else Result(begun)
        if counted != result:
            self.label = self.label._replace(result=counted)
