"""The three kinds of scheduler: with threads, on an event loop, and for tests."""

import asyncio
import atexit
import multiprocessing
import os
import sys
import threading
import time
from contextlib import suppress
from functools import cache, partial
from queue import Empty, SimpleQueue

from IPython.core.getipython import get_ipython

from ..support.lock import Action, locked
from .scheduler import Call, Job, Scheduler

_LEAST_GAP = 0.003
_LONGEST_SLEEP = 2.0


class Threads(Scheduler):
    """A scheduler with threads, since a kernel's event loop stands still during a cell.

    One thread keeps time, and ends when it has been idle for a while. It gives each call a thread
    of its own, so that a slow disk or a user's code holds up no other. None delays Python's exit.
    """

    def __init__(self) -> None:
        super().__init__()
        # A `SimpleQueue` is written in C, so an interrupt cannot leave its lock held.
        self._bell: SimpleQueue[None] | None = None
        self._watches_main_thread = False

    def now(self) -> float:
        return time.monotonic()

    def start(self, job: Job) -> None:
        self.call_later(0, partial(self._work, job))

    def forget(self) -> None:
        """Leave what is waiting to the parent of this forked process."""
        self._calls, self._bell, self._watches_main_thread = {}, None, False

    def _work(self, job: Job) -> None:
        for _ in job:
            if self._closed:
                return

    def _launch(self, action: Action, call: Call) -> None:
        if not _start_thread(partial(self._make, action, call)):
            self._make(action, call)

    def _wake(self) -> None:
        if self._bell:
            self._bell.put(None)
            return
        if multiprocessing.parent_process() and not self._watches_main_thread:
            # Such a process may skip `atexit`, but it waits for its threads.
            self._watches_main_thread = _start_thread(self._flush_at_the_end, daemon=False)
        bell: SimpleQueue[None] = SimpleQueue()
        if _start_thread(partial(self._keep_time, bell)):
            self._bell = bell
        else:
            self.is_ending = True

    def _flush_at_the_end(self) -> None:
        threading.main_thread().join()
        self.is_ending = True
        self.flush()

    def _keep_time(self, bell: SimpleQueue[None]) -> None:
        is_idle = False
        while self._stays(bell, is_idle):
            seconds = self._ring()
            is_idle = seconds is None
            with suppress(Empty):
                bell.get(
                    timeout=_LONGEST_SLEEP if seconds is None else min(seconds, _LONGEST_SLEEP)
                )
                is_idle = False

    @locked
    def _stays(self, bell: SimpleQueue[None], is_idle: bool) -> bool:
        """Whether this thread is the timer. One whose start was interrupted is not, and ends."""
        if bell is self._bell and is_idle and self._seconds_to_next() is None:
            self._bell = None
        return bell is self._bell


def _start_thread(action: Action, daemon: bool = True) -> bool:
    """Return whether a thread could be started, which it cannot while Python ends."""
    try:
        threading.Thread(target=action, name="cotillion", daemon=daemon).start()
    except RuntimeError:
        return False
    return True


class EventLoop(Scheduler):
    """A scheduler for a Python without threads, as in a browser. Calls wait while a cell runs."""

    _alarm: asyncio.TimerHandle | None = None

    def now(self) -> float:
        return time.monotonic()

    def _wake(self) -> None:
        self._set_alarm(0)

    def _turn(self) -> None:
        if (seconds := self._ring()) is not None:
            self._set_alarm(seconds)

    def _set_alarm(self, seconds: float) -> None:
        """Replace the one alarm. It leaves a gap in which a click can be heard."""
        if self._alarm:
            self._alarm.cancel()
        self._alarm = asyncio.get_event_loop().call_later(max(seconds, _LEAST_GAP), self._turn)


class ManualClock(Scheduler):
    """A scheduler whose time passes only when a test says so."""

    _now = 0.0

    def now(self) -> float:
        return self._now

    def advance(self, seconds: float = 0) -> None:
        """Let time pass. Jobs take none, so any that is started runs to its end."""
        end = self._now + seconds
        while (wait := self._ring()) is not None and self._now + wait <= end:
            self._now += wait
        self._now = end

    def _wake(self) -> None:
        pass


@cache
def host_scheduler() -> Scheduler:
    """Return the scheduler that suits this Python, tied to the ends of its cells and its life."""
    scheduler = EventLoop() if sys.platform == "emscripten" else Threads()
    if isinstance(scheduler, Threads) and hasattr(os, "register_at_fork"):
        os.register_at_fork(after_in_child=scheduler.forget)
    atexit.register(scheduler.close)
    if shell := get_ipython():  # nbconvert ignores what is sent between cells.
        shell.events.register("post_run_cell", lambda _: scheduler.flush())
    return scheduler
