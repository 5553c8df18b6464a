"""The scheduler's forms."""

import _thread
import asyncio
import atexit
import os
import signal
import sys
import threading
import time
from contextlib import suppress
from functools import cache
from queue import Empty, SimpleQueue

from IPython.core.getipython import get_ipython

from ..lock import locked
from .scheduler import Job, Scheduler

_TOLD_TO_END = [number for number in signal.Signals if number.name in ("SIGTERM", "SIGHUP")]
_LEAST_GAP = 0.003
_LONGEST_SLEEP = 3600  # A queue refuses an endless timeout.


class Threads(Scheduler):
    """One thread for the calls and one for each job, since a kernel's loop stops during a cell.

    They are started through `_thread` and woken through a `SimpleQueue`, which an interrupt
    cannot catch halfway. They end when they have nothing to do, and never delay Python's exit.
    """

    def __init__(self) -> None:
        super().__init__()
        self._bell: SimpleQueue[None] | None = None

    def now(self) -> float:
        return time.monotonic()

    def start(self, job: Job) -> None:
        if not self._closed:
            _thread.start_new_thread(self._work, (job,))

    def guard(self) -> bool:
        def terminate(number: int, _frame: object) -> None:
            try:
                self.close()
            finally:
                signal.signal(number, signal.SIG_DFL)
                signal.raise_signal(number)

        try:
            for number in _TOLD_TO_END:
                if signal.getsignal(number) is signal.SIG_DFL:
                    signal.signal(number, terminate)
        except ValueError:  # Only the main thread may set a handler.
            return False
        return True

    def forget(self) -> None:
        """Leave what is waiting to the parent of this forked process."""
        self._calls, self._bell = {}, None

    def _work(self, job: Job) -> None:
        for _ in job:
            if self._closed:
                return

    def _wake(self) -> None:
        if self._bell:
            self._bell.put(None)
        else:
            bell: SimpleQueue[None] = SimpleQueue()
            _thread.start_new_thread(self._keep_time, (bell,))
            self._bell = bell

    def _keep_time(self, bell: SimpleQueue[None]) -> None:
        while (seconds := self._turn(bell)) is not None:
            with suppress(Empty):
                bell.get(timeout=min(seconds, _LONGEST_SLEEP))

    @locked
    def _turn(self, bell: SimpleQueue[None]) -> float | None:
        if bell is not self._bell:  # An interrupt came between starting this thread and noting it.
            return None
        if (seconds := self._ring()) is None:
            self._bell = None
        return seconds


class EventLoop(Scheduler):
    """For a Python without threads, as in a browser. Calls wait while a cell runs."""

    _alarm: asyncio.TimerHandle | None = None

    def now(self) -> float:
        return time.monotonic()

    def _wake(self) -> None:
        self._set_alarm(0)

    def _turn(self) -> None:
        if (seconds := self._ring()) is not None:
            self._set_alarm(seconds)

    def _set_alarm(self, seconds: float) -> None:
        """There is only ever one, and it leaves a gap in which a click can be heard."""
        if self._alarm:
            self._alarm.cancel()
        self._alarm = asyncio.get_event_loop().call_later(max(seconds, _LEAST_GAP), self._turn)


class ManualClock(Scheduler):
    """Time that passes only when a test says so."""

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

    def ending() -> None:
        scheduler.hurry()
        atexit.register(scheduler.close)  # After the other threads, before any other handler.

    # Unlike `atexit`, this comes in a `multiprocessing` child too.
    threading._register_atexit(ending)  # type: ignore[attr-defined]
    if shell := get_ipython():  # nbconvert ignores what is sent between cells.
        shell.events.register("post_run_cell", lambda _: scheduler.flush())
    return scheduler
