"""The lock that keeps threads apart while a value is swapped and the tables take note of it.

A host may handle clicks on another thread than cells. One lock serves all games and tables, so
linked tables cannot deadlock. It is held only briefly: a user's code and the disk go through
`after_unlock`.

Nothing here says `with lock:`, because in Python 3.14 an interrupt can make that skip the release.
A lock is taken inside a `try` instead, and the `finally` releases it whether or not it was taken.
An `RLock` refuses to be released by a thread that does not hold it, which makes that safe.
"""

import os
import threading
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")
Action = Callable[[], None]


class _ThisThread(threading.local):
    put_off: list[Action] | None = None
    """What to do once the lock is released, or `None` if this thread does not hold it."""


_LOCK = threading.RLock()
_THIS_THREAD = _ThisThread()
_TURNS: dict[Hashable, threading.RLock] = {}

if hasattr(os, "register_at_fork"):  # A child must not inherit a lock from a thread that it lacks.
    os.register_at_fork(
        before=_LOCK.acquire, after_in_parent=_LOCK.release, after_in_child=_LOCK.release
    )
    os.register_at_fork(after_in_child=_TURNS.clear)


def locked(function: Callable[P, T]) -> Callable[P, T]:
    """Make a function hold the lock while it runs."""

    @wraps(function)
    def holding(*args: P.args, **kwargs: P.kwargs) -> T:
        if _THIS_THREAD.put_off is not None:
            return function(*args, **kwargs)
        put_off: list[Action] = []
        try:
            _LOCK.acquire()
            _THIS_THREAD.put_off = put_off
            return function(*args, **kwargs)
        finally:
            _THIS_THREAD.put_off = None
            try:  # noqa: SIM105
                _LOCK.release()
            except RuntimeError:
                pass
            if put_off:
                _do_all(put_off)

    return holding


def after_unlock(action: Action) -> None:
    """Do something as soon as this thread does not hold the lock, which may be now."""
    if _THIS_THREAD.put_off is None:
        action()
    elif action not in _THIS_THREAD.put_off:
        _THIS_THREAD.put_off.append(action)


def _do_all(actions: list[Action]) -> None:
    """Do each action, even after one has raised."""
    try:
        while actions:
            actions.pop(0)()
    finally:
        if actions:
            _do_all(actions)


def in_turn(subject: Hashable, seconds: float, action: Action) -> None:
    """Act once no other thread is acting on this subject, or raise `TimeoutError`."""
    turn = _TURNS.setdefault(subject, threading.RLock())
    try:
        if not turn.acquire(timeout=seconds):
            raise TimeoutError("Another table is still saving there")
        action()
    finally:
        try:  # noqa: SIM105
            turn.release()
        except RuntimeError:
            pass
