"""The inside of a `Game`, which tables, autosave and the coach work with."""

from __future__ import annotations

import os
from typing import Any, NamedTuple

from ..engine.history.history import History
from ..support.lock import locked
from ..support.watched import Watched
from .record import Record, version_of
from .versions import UNNAMED, Span, Version


class _Counting(NamedTuple):
    """A version that a game had, its history's `changes` then, and who has changed it since."""

    version: Version
    changes: int
    token: str

    @property
    def writer(self) -> str:
        """The token, joined with the process so that a forked child is another writer."""
        return f"{self.token}{os.getpid():x}" if self.token else UNNAMED


class GameState:
    """The parts of a game that change.

    Attributes:
        has_random_seed: Whether its seed was picked at random, and it has yet to come to a table. A
            cell that makes such a game deals other cards each time that it runs.
    """

    def __init__(self, record: Record, has_random_seed: bool = False) -> None:
        history, self.seed, self.id, self.played_at, self.helped, version = record
        self.history = Watched(history)
        self.has_random_seed = has_random_seed
        self._counting = _Counting(version, history.changes, token="")

    @property
    @locked
    def record(self) -> Record:
        """All that is saved of the game, as a value."""
        history, counting = self.history.value, self._counting
        version = counting.version
        if changes := history.changes - counting.changes:
            version = {**version, counting.writer: changes}
        return Record(history, self.seed, self.id, self.played_at, self.helped, version)

    @property
    def version(self) -> Version:
        """The version that it would be saved with."""
        return version_of(self.record)

    @property
    def is_a_writer(self) -> bool:
        """Whether it has been on a table or in an autosave, and so counts its own changes."""
        return bool(self._counting.token)

    def __reduce__(self) -> tuple[Any, ...]:
        return GameState, (self.record, self.has_random_seed)

    def has_been(self, span: Span) -> bool:
        """Whether it had a version in the span at any time, whatever has been done to it since."""
        writer = self._counting.writer
        return span.has({**self._counting.version, writer: span.last.get(writer, 0)})

    @locked
    def become_a_writer(self) -> None:
        """Fix its version, and from now on count its changes under a name of its own."""
        if not self.is_a_writer:
            self.count_from(self.version)

    @locked
    def count_from(self, version: Version) -> None:
        """Give the game a version, and count its later changes as those of a new writer."""
        self._counting = _Counting(version, self.history.value.changes, os.urandom(4).hex())
        self.has_random_seed = False

    @locked
    def resume(self, saved: Record) -> None:
        """Become a later version of itself."""
        old = self.history.value
        new = saved.history._replace(
            edits=old.edits, new_moves=old.new_moves, all_moves=old.all_moves
        )
        self.history.change(lambda _: new)
        self.id, self.played_at = saved.id, saved.played_at
        self.helped |= saved.helped
        self.count_from(saved.version)  # Last, so that an interrupt cannot make it claim too much.

    def note_help(self) -> None:
        """Set `helped`, unless the game has been won already."""
        if not self.helped and not self.history.value.was_won():
            self.helped = True
            self.history.change(_unchanged)  # So that it is saved.


def _unchanged(history: History) -> History:
    return history
