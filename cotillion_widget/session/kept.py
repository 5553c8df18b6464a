"""One of a player's games."""

from __future__ import annotations

from collections.abc import Callable
from datetime import datetime

from ..game import Game
from ..records.filed import Summary, summary_of
from ..records.folder import Slot
from ..records.record import Record


class Kept:
    """A game and its place on disk. One that is only there is read when it is first wanted.

    Args:
        source: The game, or a function that reads it.
        changed: Is told of each change to the game.
        on_disk: What its file says of it.
    """

    def __init__(
        self,
        slot: Slot,
        source: Game | Callable[[Slot], Record],
        changed: Callable[[Kept], None],
        on_disk: Summary | None = None,
    ) -> None:
        self.slot, self.source, self._changed = slot, source, changed
        self.on_disk = on_disk
        self._summed: tuple[Record, Summary] | None = None
        if isinstance(source, Game):
            self._follow(source)

    @property
    def game(self) -> Game:
        """The game. Raises `RecordError` if its file no longer holds one."""
        if not isinstance(game := self.source, Game):
            self._follow(game := Game.from_record(game(self.slot)))
        return game

    @property
    def is_played(self) -> bool:
        """Whether any move was made."""
        return bool(self.source.moves if isinstance(self.source, Game) else self.summary.moves)

    @property
    def is_blank(self) -> bool:
        """Whether it has no move, and no note that is only in memory."""
        return not (
            self.is_played or (isinstance(self.source, Game) and self.game.history.notes.texts)
        )

    @property
    def summary(self) -> Summary:
        """What a list of games shows of it."""
        if not isinstance(self.source, Game):
            assert self.on_disk
            return self.on_disk
        record, last = self.source.record, self._summed
        if not last or last[0].history is not record.history or last[0][1:] != record[1:]:
            self._summed = last = record, summary_of(record)
        # Another writer may have got further.
        return self.on_disk if self.on_disk and self.on_disk.score > last[1].score else last[1]

    def close(self) -> None:
        """Stop following the game."""
        if isinstance(self.source, Game):
            self.source.unsubscribe(self._tell)

    def _follow(self, game: Game) -> None:
        self._history = game.history
        game.subscribe(self._tell)
        self.source = game

    def _tell(self) -> None:
        game, old = self.game, self._history
        new = game.history
        grown = new.line == old.line and len(new.moves) > len(old.moves)
        if grown or new.filed.root.size > old.filed.root.size:
            game.played_at = datetime.now().astimezone()
        self._history = new
        self._changed(self)
