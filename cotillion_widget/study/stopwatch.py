"""Time a worker's moves from outside, by its processor time, so that a busy machine is fair."""

from __future__ import annotations

import math
from contextlib import suppress
from ctypes import Structure, c_double
from time import monotonic, process_time

import psutil

_SECONDS_BETWEEN_READINGS = 0.001
_MOST_STRETCH = 20
"""A move may take this many times its limit by the clock. Not every system shows who sleeps."""


class MoveStart(Structure):
    """When the worker's move began, in memory that it shares with its referee."""

    _fields_ = (("clock", c_double), ("processor", c_double))


class WorkersWatch:
    """The worker's end, which notes the start of each move."""

    def __init__(self, start: MoveStart, limit: float) -> None:
        self._start, self._limit = start, limit
        self._began = self._next_reading = -math.inf

    def begin(self) -> None:
        """Note that a move begins. Reading the processor's time is slow, so that is done seldom."""
        self._began = now = monotonic()
        if now > self._next_reading:
            self._start.processor = process_time()
            self._next_reading = now + _SECONDS_BETWEEN_READINGS
        self._start.clock = now

    def is_late(self) -> bool:
        """Whether the move has taken too long, even if the referee has yet to see that."""
        if monotonic() - self._began <= self._limit:
            return False
        return bool(process_time() - self._start.processor > self._limit)


class RefereesWatch:
    """The referee's end, which looks at the worker every so often."""

    def __init__(self, start: MoveStart, worker: psutil.Process) -> None:
        self._start, self._worker = start, worker
        self._move, self._looked, self._slept = start.clock, start.clock, 0.0

    def is_over(self, limit: float) -> bool:
        """Whether the present move has worked, or has slept, for longer than a limit."""
        began, processor, now = self._start.clock, self._start.processor, monotonic()
        if began != self._move:
            self._move, self._looked, self._slept = began, began, 0.0
        worked = 0.0
        with suppress(psutil.NoSuchProcess):
            if self._worker.status() != psutil.STATUS_RUNNING:
                self._slept += now - self._looked
            used = self._worker.cpu_times()
            worked = used.user + used.system - processor
        self._looked = now
        is_same_move, took = self._start.clock == began, now - began
        is_too_long = max(worked, self._slept, took / _MOST_STRETCH) > limit
        return bool(is_same_move and took > limit and is_too_long)
