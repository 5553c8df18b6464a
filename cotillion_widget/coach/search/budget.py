"""Searches are generators that yield between short slices, so whoever steps one can stop it.

Each slice yields its work, in units of about 0.7 microseconds on a small core. A search that is
bounded by work gives the same answer on any machine under any load.
"""

import math
import time
from collections.abc import Callable, Generator
from typing import TypeVar

T = TypeVar("T")
Search = Generator[int, None, T]

MOST_STATES = 700_000
"""The most states that a search may remember, which keeps it under about 300 MB."""

_WORK_AN_EFFORT = 2_600_000


def within(effort: float, search: Search[T], seconds: float = math.inf) -> Search[T | None]:
    """Search for at most this effort and time. If the result is `None`, the search can go on."""
    work, deadline = effort * _WORK_AN_EFFORT, time.monotonic() + seconds
    try:
        while work > 0 and (seconds == math.inf or time.monotonic() < deadline):
            work -= (done := next(search))
            yield done
    except StopIteration as end:
        result: T = end.value
        return result
    return None


def until(must_stop: Callable[[], bool], search: Search[T]) -> Search[T | None]:
    """Search for as long as that is allowed. The result is `None` if it was stopped."""
    try:
        while not must_stop():
            yield next(search)
    except StopIteration as end:
        result: T = end.value
        return result
    return None


def completed(search: Search[T]) -> T:
    """Step a search to its end, and return its result."""
    try:
        while True:
            next(search)
    except StopIteration as end:
        result: T = end.value
        return result
