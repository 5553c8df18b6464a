"""Searches are generators that yield between short slices, so whoever steps one can stop it."""

import time
from collections.abc import Callable, Generator
from typing import TypeVar

T = TypeVar("T")
Search = Generator[None, None, T]


def within(seconds: float, search: Search[T]) -> Search[T | None]:
    """Search for at most this long. The result is `None` if time runs out."""
    deadline = time.monotonic() + seconds
    return until(lambda: time.monotonic() >= deadline, search)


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
