"""Decide when a table's games are written, and try again until they are."""

import math
import warnings
from collections.abc import Callable
from pathlib import Path

from ..errors import RecordError
from ..records.folder import Folder, Slot
from ..records.record import Record
from .kept import Kept
from .scheduler import Action, Scheduler, Throttle

_SECONDS_BETWEEN_WRITES = 0.5
_SLOW_WRITE, _LULL, _LONGEST_WAIT = 0.1, 1.0, 10.0
_FIRST_RETRY, _LAST_RETRY = 1.0, 30.0

UNSAVED: dict[Path, tuple[Slot, Record]] = {}
"""Current games that could not be written, for the next table on that path to carry on from."""


class Autosave:
    """Use it while holding the lock.

    Args:
        current: Returns the game on the table.
        report: Called when `problem` changes.
    """

    def __init__(
        self, folder: Folder, scheduler: Scheduler, current: Callable[[], Kept], report: Action
    ) -> None:
        self.folder, self.problem = folder, ""
        self._scheduler, self._current, self._report = scheduler, current, report
        seconds = _SECONDS_BETWEEN_WRITES if scheduler.guard() else 0
        self._throttle = Throttle(scheduler, self._write, seconds)
        self._may_wait, self._slow_write_at = bool(seconds), -math.inf
        self._waiting: dict[Kept, None] = {}
        self._wait, self._retrying = _FIRST_RETRY, False

    def hold(self, kept: Kept) -> None:
        """Write a game along with the next change."""
        self._waiting[kept] = None

    def request(self, kept: Kept) -> None:
        """Write a game now, or as soon as a write is due."""
        self.hold(kept)
        # Where a write holds up the clicks, as in a browser, it waits for a lull in the play.
        if self._may_wait and self._scheduler.now() - self._slow_write_at < _LONGEST_WAIT:
            self._scheduler.call_later(_LULL, self._write, owed=True)
        else:
            self._throttle.request()

    def close(self) -> None:
        """Write anything that is waiting."""
        self._throttle.flush()
        if self._scheduler.is_waiting(self._write):
            self._write()

    def _write(self) -> None:
        current, failure, began = self._current(), None, self._scheduler.now()
        for kept in sorted(self._waiting, key=lambda kept: kept is current):
            try:
                self.folder.write(kept.slot, kept.game.record, kept is current)
            except (OSError, RecordError) as error:
                failure = error
            else:
                self._waiting.pop(kept, None)
        now = self._scheduler.now()
        self._slow_write_at = now if now - began > _SLOW_WRITE else -math.inf
        if current in self._waiting:
            UNSAVED[self.folder.path] = current.slot, current.game.record
        else:
            UNSAVED.pop(self.folder.path, None)
        if isinstance(failure, OSError):
            self._retry()
        else:
            self._wait = _FIRST_RETRY
            self._scheduler.cancel(self._write)
        cause = getattr(failure, "strerror", None) or failure
        self._set_problem(f"Not saved to {self.folder.path.name}: {cause}" if self._waiting else "")

    def _retry(self) -> None:
        if not self._retrying:  # As Python ends, the call is made at once, and only once.
            try:
                self._retrying = True
                self._scheduler.call_later(self._wait, self._write, owed=True)
            finally:
                self._retrying = False
            self._wait = min(2 * self._wait, _LAST_RETRY)

    def _set_problem(self, problem: str) -> None:
        if problem != self.problem:
            self.problem = problem
            self._report()
            if problem:  # A script has no table to look at.
                warnings.warn(problem, RuntimeWarning, stacklevel=1)
