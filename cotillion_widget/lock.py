"""The one lock.

It is held while any game or table changes, since a host may handle clicks on another thread.
One serves them all, so tables that are linked to each other cannot deadlock.

No interrupt can leave it held. That is not true of `threading.Event`, `Condition` and
`Thread.start`, which take their locks in Python code, nor, in Python 3.13, of a `with` block
that holds a loop.
"""

import os
import threading
from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

_LOCK = threading.RLock()

if hasattr(os, "register_at_fork"):  # A child must not inherit it from a thread that it lacks.
    os.register_at_fork(
        before=_LOCK.acquire, after_in_parent=_LOCK.release, after_in_child=_LOCK.release
    )


def locked(function: Callable[P, T]) -> Callable[P, T]:
    """Make a function hold the lock while it runs."""

    @wraps(function)
    def holding(*args: P.args, **kwargs: P.kwargs) -> T:
        with _LOCK:
            return function(*args, **kwargs)

    return holding
