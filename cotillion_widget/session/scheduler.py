"""Time and concurrency. Nothing else sets a timer or starts a thread.

A host has threads or only an event loop, and a test has a clock that it winds by hand. Calls and
jobs run without the lock, so one that has just been cancelled may still be made.
"""

from __future__ import annotations

import logging
import math
from abc import ABC, abstractmethod
from collections.abc import Generator
from functools import partial
from typing import NamedTuple

from ..support.lock import Action, after_unlock, locked

Job = Generator[object, None, None]
"""Long work, which yields between short slices."""

_SECONDS_A_TURN = 0.01
_UNDER_WAY = math.inf


class Call(NamedTuple):
    due: float
    is_essential: bool


class Scheduler(ABC):
    """The owner of all timers and background jobs.

    Attributes:
        is_ending: Whether Python may stop before any later call is made.
    """

    def __init__(self) -> None:
        self._calls: dict[Action, Call] = {}
        self.is_ending = self._closed = False

    @abstractmethod
    def now(self) -> float:
        """Return the time in seconds, from any origin."""

    @abstractmethod
    def _wake(self) -> None:
        """See that `_ring` is called soon, and again whenever it says."""

    @locked
    def call_later(self, seconds: float, action: Action, is_essential: bool = False) -> None:
        """Make the call after this long, instead of at any time set for it before.

        An essential call is made early by `flush`, and at once if Python is ending.
        """
        if is_essential and self.is_ending:
            self._calls[action] = call = Call(_UNDER_WAY, is_essential)
            after_unlock(partial(self._make, action, call))
        elif not self._closed:
            due = self.now() + seconds
            self._wake()  # First, so that no interrupt leaves a call unwatched.
            self._calls[action] = Call(due, is_essential)

    def is_waiting(self, action: Action) -> bool:
        """Whether a call has yet to begin."""
        call = self._calls.get(action)
        return call is not None and call.due != _UNDER_WAY

    @locked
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

    def flush(self) -> None:
        """Make every call that is essential now, even one that is under way or was interrupted."""
        for _ in range(2):  # One call may ask for another, as a failed save does for a frame.
            for action, call in self._calls.copy().items():
                if call.is_essential and (begun := self._begin(action, call)):
                    self._make(action, begun)

    def close(self) -> None:
        """Make the essential calls, and start nothing more: Python is ending."""
        self.is_ending = self._closed = True
        self.flush()
        self._calls.clear()

    def _ring(self) -> float | None:
        """Make the calls that are due, and return the seconds until the next one."""
        now = self.now()
        for action, call in sorted(self._calls.copy().items(), key=lambda item: item[1]):
            if call.due <= now and (begun := self._begin(action, call)):
                self._launch(action, begun)
        return self._seconds_to_next()

    @locked
    def _seconds_to_next(self) -> float | None:
        due = min((call.due for call in self._calls.values()), default=_UNDER_WAY)
        return None if due == _UNDER_WAY else max(due - self.now(), 0)

    @locked
    def _begin(self, action: Action, call: Call) -> Call | None:
        """Mark a call as under way, unless it has been cancelled."""
        if action not in self._calls:
            return None
        self._calls[action] = begun = Call(_UNDER_WAY, call.is_essential)
        return begun

    def _launch(self, action: Action, call: Call) -> None:
        self._make(action, call)

    def _make(self, action: Action, call: Call) -> None:
        try:
            action()
        except Exception:  # It has no caller to raise to.
            logging.getLogger("cotillion_widget").exception("A scheduled call failed.")
        self._end(action, call)

    @locked
    def _end(self, action: Action, call: Call) -> None:
        if self._calls.get(action) is call:
            del self._calls[action]


class Throttle:
    """A limit on how often an action runs. It runs at once, and always after the last request."""

    def __init__(self, scheduler: Scheduler, action: Action, seconds: float) -> None:
        self._scheduler, self._action, self._seconds = scheduler, action, seconds
        self._due = scheduler.now()

    @locked
    def request(self) -> None:
        """Act now, or as soon as that is due."""
        wait = self._due - self._scheduler.now()
        if wait <= 0:
            self._act()
        elif not self._scheduler.is_waiting(self._act):
            self._scheduler.call_later(wait, self._act, is_essential=True)

    def flush(self) -> None:
        """Act now if a request is waiting."""
        if self._scheduler.is_waiting(self._act):
            self._act()

    @locked
    def _act(self) -> None:
        self._action()
        self._due = self._scheduler.now() + self._seconds
        self._scheduler.cancel(self._act)
