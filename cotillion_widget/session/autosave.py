"""Decide when a table's games are written, and try again until they are."""

from __future__ import annotations

import math
import warnings
from collections.abc import Callable
from pathlib import Path

from ..errors import RecordError
from ..game import Game, state_of
from ..records.document import Json
from ..records.store import SECONDS_FOR_A_TURN, Store
from ..support.lock import Action, after_unlock, locked
from .entry import GameEntry
from .scheduler import Scheduler

_SECONDS_BETWEEN_WRITES = 0.5
_SLOW_WRITE, _SECONDS_BETWEEN_SLOW_WRITES = 0.05, 1.0
_FIRST_RETRY, _LAST_RETRY = 1.0, 30.0

UNSAVED: dict[Path, Game] = {}
"""Current games that could not be written, for the next table on that path to carry on from."""


class Autosave:
    """The writer of one table's games.

    It writes a change at once if the disk is quick and free, and otherwise in the background.

    Args:
        unsaved: The games to write, each with a token for its latest change.
        current: Returns the game on the table and its bookmark.
        report: Called when `problem` changes.
    """

    def __init__(
        self,
        store: Store,
        scheduler: Scheduler,
        unsaved: dict[GameEntry, object],
        current: Callable[[], tuple[GameEntry, Json]],
        report: Action,
    ) -> None:
        self.problem = ""
        self._store, self._scheduler, self._unsaved = store, scheduler, unsaved
        self._current, self._report = current, report
        self._due, self._is_slow, self._retry_after = -math.inf, False, _FIRST_RETRY

    @locked
    def request(self, entry: GameEntry) -> None:
        """Write a game now, or in a burst of changes, as soon as a write is due."""
        self._unsaved[entry] = object()
        wait = self._due - self._scheduler.now()
        if not self._scheduler.is_waiting(self.write):
            # The call stands in if the write at once is interrupted or finds the disk in use.
            self._scheduler.call_later(max(wait, _SLOW_WRITE), self.write, owed=True)
            if wait <= 0:
                self.hurry()

    def hurry(self) -> None:
        """Write what has changed now, unless that would hold up the player."""
        if self._unsaved and not self._is_slow and not self.problem:
            after_unlock(self._write_if_free)

    def write(self, seconds: float = SECONDS_FOR_A_TURN) -> None:
        """Write what has changed, waiting this long for another writer."""
        if not self._unsaved:
            return
        began, failure = self._scheduler.now(), None
        try:
            self._store.writing(self._write_each, seconds)
        except (OSError, RecordError) as error:
            if isinstance(error, TimeoutError) and not seconds:
                return
            failure = error
        if self._conclude(self._scheduler.now() - began, failure):
            warnings.warn(self.problem, RuntimeWarning, stacklevel=1)  # A script has no table.

    def _write_if_free(self) -> None:
        self.write(seconds=0)

    def _write_each(self) -> None:
        """Write the current game last, and let no game's failure stop another."""
        (current, bookmark), failures = locked(self._current)(), []
        for entry, change in sorted(self._unsaved.copy().items(), key=lambda e: e[0] is current):
            record = state_of(entry.game).record
            try:
                self._store.write(entry.label, record, bookmark if entry is current else None)
            except (OSError, RecordError) as error:
                failures.append(error)
            else:
                self._tick_off(entry, change)
        if failures:
            raise failures[-1]

    @locked
    def _tick_off(self, entry: GameEntry, change: object) -> None:
        if self._unsaved.get(entry) is change:
            del self._unsaved[entry]

    @locked
    def _conclude(self, seconds: float, failure: Exception | None) -> bool:
        """Plan the next write, and say whether there is a new problem."""
        self._is_slow = seconds > _SLOW_WRITE
        rest = _SECONDS_BETWEEN_SLOW_WRITES if self._is_slow else _SECONDS_BETWEEN_WRITES
        self._due = self._scheduler.now() + rest
        if failure:
            UNSAVED[self._store.path] = self._current()[0].game
            rest, self._retry_after = self._retry_after, min(2 * self._retry_after, _LAST_RETRY)
        else:
            UNSAVED.pop(self._store.path, None)
            self._retry_after = _FIRST_RETRY
        may_retry = isinstance(failure, OSError) and not self._scheduler.is_ending
        if self._unsaved and (may_retry or not failure):
            self._scheduler.call_later(rest, self.write, owed=True)
        else:
            self._scheduler.cancel(self.write)
        cause = getattr(failure, "strerror", None) or failure
        problem = f"Not saved to {self._store.path.name}: {cause}" if failure else ""
        if problem == self.problem:
            return False
        self.problem = problem
        self._report()
        return bool(problem)
