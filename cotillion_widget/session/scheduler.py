"""Time and concurrency. Nothing else sets a timer or starts a thread.

A host has threads or only an event loop, and a test has a clock that it winds by hand. Every
call that a scheduler makes is made under the lock, except for a job on a thread.
"""

from __future__ import annotations

import logging
from abc import ABC, abstractmethod
from collections.abc import Callable, Generator
from typing import NamedTuple

from ..lock import locked

Action = Callable[[], None]
Job = Generator[object, None, None]
"""Long work, which yields between short slices."""


_SECONDS_A_TURN = 0.01


class _Call(NamedTuple):
    due: float
    owed: bool


class Scheduler(ABC):
    """Makes calls later, and runs jobs. Use it while holding the lock."""

    def __init__(self) -> None:
        self._calls: dict[Action, _Call] = {}
        self._ending = self._closed = False

    @abstractmethod
    def now(self) -> float:
        """Return the time in seconds, from any origin."""

    @abstractmethod
    def _wake(self) -> None:
        """See that `_ring` is called soon, and again whenever it says."""

    def guard(self) -> bool:
        """See that owed calls are made even if the process is told to end, or return `False`."""
        return True

    def call_later(self, seconds: float, action: Action, owed: bool = False) -> None:
        """Make the call after this long, instead of at any time set for it before.

        A call that is `owed` is made early by `flush`, and at once after `hurry`.
        """
        if owed and self._ending:
            action()
        elif not self._closed:
            due = self.now() + seconds
            self._wake()  # First, so that no interrupt leaves a call unwatched.
            self._calls[action] = _Call(due, owed)

    def is_waiting(self, action: Action) -> bool:
        """Whether a call is still to come."""
        return action in self._calls

    def cancel(self, action: Action) -> None:
        """Drop a call."""
        self._calls.pop(action, None)

    def start(self, job: Job) -> None:
        """Run a job to its end, letting other things happen between its slices."""

        def step() -> None:
            end = self.now() + _SECONDS_A_TURN
            for _ in job:
                if self.now() >= end:
                    self.call_later(0, step)
                    break

        self.call_later(0, step)

    @locked
    def flush(self) -> None:
        """Make every call that is owed now."""
        for _ in range(2):  # One call may ask for another, as a failed save does for a frame.
            for action, call in list(self._calls.items()):
                if call.owed and self._calls.get(action) is call:
                    self._make(action)

    @locked
    def hurry(self) -> None:
        """Make the calls that are owed, and put no more off: the main thread has ended."""
        self._ending = True
        self.flush()

    @locked
    def close(self) -> None:
        """Make the calls that are owed, and start nothing more: Python is ending."""
        self._closed = True
        self.hurry()
        self._calls.clear()

    @locked
    def _ring(self) -> float | None:
        """Make the calls that are due, and return the seconds until the next one."""
        now = self.now()
        for action, call in sorted(self._calls.items(), key=lambda item: item[1]):
            if call.due <= now and self._calls.get(action) is call:
                self._make(action)
        return max(min(self._calls.values()).due - self.now(), 0) if self._calls else None

    def _make(self, action: Action) -> None:
        call = self._calls[action]
        try:
            action()
        except Exception:  # It has no caller to raise to.
            logging.getLogger("cotillion_widget").exception("A scheduled call failed.")
        if self._calls.get(action) is call:  # Last, so that an interrupted call is made again.
            del self._calls[action]


class Throttle:
    """Acts at once, then no more than so often, and always once after the last request."""

    def __init__(self, scheduler: Scheduler, action: Action, seconds: float) -> None:
        self._scheduler, self._action, self._seconds = scheduler, action, seconds
        self._due = scheduler.now()

    def request(self) -> None:
        """Act now, or as soon as that is due."""
        wait = self._due - self._scheduler.now()
        if wait <= 0:
            self._act()
        elif not self._scheduler.is_waiting(self._act):
            self._scheduler.call_later(wait, self._act, owed=True)

    def flush(self) -> None:
        """Act now if a request is waiting."""
        if self._scheduler.is_waiting(self._act):
            self._act()

    def _act(self) -> None:
        self._action()
        self._due = self._scheduler.now() + self._seconds
        self._scheduler.cancel(self._act)
