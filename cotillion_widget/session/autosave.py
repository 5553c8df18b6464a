"""Decide when a table's games are written, and try again until they are."""

from __future__ import annotations

import math
import warnings
from collections.abc import Callable

from ..errors import RecordError
from ..game import record_of
from ..records.labels import Label
from ..records.record import Record
from ..records.store import Store
from ..support.lock import Action, after_unlock, in_turn, locked
from .entry import GameEntry
from .scheduler import Scheduler

_SECONDS_BETWEEN_WRITES = 0.5
_SLOW_WRITE, _SECONDS_BETWEEN_SLOW_WRITES = 0.05, 1.0
_FIRST_RETRY, _LAST_RETRY = 1.0, 30.0
_SECONDS_FOR_A_TURN = 10


class Autosave:
    """The writer of one table's games.

    It writes a change at once if the disk is quick and free, and otherwise in the background.

    Args:
        current: Returns the game on the table.
        report: Called when `problem` changes.
    """

    def __init__(
        self, store: Store, scheduler: Scheduler, current: Callable[[], GameEntry], report: Action
    ) -> None:
        self.problem = ""
        self._store, self._scheduler = store, scheduler
        self._unsaved: dict[GameEntry, object] = {}  # Each with a token for its latest change.
        self._current, self._report = current, report
        self._due, self._is_slow, self._retry_after = -math.inf, False, _FIRST_RETRY

    @locked
    def request(self, entry: GameEntry) -> None:
        """Write a game now, or in a burst of changes, as soon as a write is due."""
        self._unsaved[entry], entry.is_saved = object(), False
        wait = self._due - self._scheduler.now()
        if not self._scheduler.is_waiting(self.write):
            # This call writes the game if `hurry` is interrupted, or finds a write under way.
            self._scheduler.call_later(max(wait, _SLOW_WRITE), self.write, is_essential=True)
            if wait <= 0:
                self.hurry()

    def hurry(self) -> None:
        """Write what has changed now, unless that would hold up the player."""
        if self._unsaved and not self._is_slow and not self.problem:
            after_unlock(self._write_if_free)

    def write(self, seconds: float = _SECONDS_FOR_A_TURN) -> None:
        """Write what has changed, waiting this long for another thread's write."""
        if not self._unsaved:
            return
        began, failure = self._scheduler.now(), None
        try:
            in_turn(self._store.path, seconds, self._write_each)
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
        failures = []
        for entry, change, label, record, is_current in self._waiting():
            try:
                self._store.write(label, record, is_current)
            except (OSError, RecordError) as error:
                failures.append(error)
            else:
                self._tick_off(entry, change)
        if failures:
            raise failures[-1]

    @locked
    def _waiting(self) -> list[tuple[GameEntry, object, Label, Record, bool]]:
        current = self._current()
        return [
            (
                entry,
                self._unsaved[entry],
                entry.label,
                record_of(entry.game),
                entry is current,
            )
            for entry in sorted(self._unsaved, key=lambda entry: entry is current)
        ]

    @locked
    def _tick_off(self, entry: GameEntry, change: object) -> None:
        if self._unsaved.get(entry) is change:
            del self._unsaved[entry]
            entry.is_saved = True

    @locked
    def _conclude(self, seconds: float, failure: Exception | None) -> bool:
        """Plan the next write, and say whether there is a new problem."""
        self._is_slow = seconds > _SLOW_WRITE
        rest = _SECONDS_BETWEEN_SLOW_WRITES if self._is_slow else _SECONDS_BETWEEN_WRITES
        self._due = self._scheduler.now() + rest
        if failure:
            rest, self._retry_after = self._retry_after, min(2 * self._retry_after, _LAST_RETRY)
        else:
            self._retry_after = _FIRST_RETRY
        may_retry = isinstance(failure, OSError) and not self._scheduler.is_ending
        if self._unsaved and (may_retry or not failure):
            self._scheduler.call_later(rest, self.write, is_essential=True)
        else:
            self._scheduler.cancel(self.write)
        cause = getattr(failure, "strerror", None) or failure
        problem = f"Not saved to {self._store.path.name}: {cause}" if failure else ""
        if problem == self.problem:
            return False
        self.problem = problem
        self._report()
        return bool(problem)
