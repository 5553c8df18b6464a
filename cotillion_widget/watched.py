"""A value that changes by one assignment, and tells its listeners."""

from __future__ import annotations

from collections.abc import Callable
from typing import Generic, TypeVar
from weakref import WeakMethod

T = TypeVar("T")
Listener = Callable[[], None]
"""A bound method. After an exception it may hear of one change twice."""


class Watched(Generic[T]):
    """Anyone may read `value`. Hold the lock to call the methods."""

    __slots__ = ("_listeners", "value")

    def __init__(self, value: T) -> None:
        self.value = value
        self._listeners: tuple[WeakMethod[Listener], ...] = ()

    def set(self, value: T) -> None:
        """Replace the value."""
        try:
            self.value = value
            self._tell()
        except BaseException:  # An interrupt, or one listener's fault: the rest must still hear.
            self._tell(Exception)
            raise

    def _tell(self, *ignored: type[Exception]) -> None:
        for reference in self._listeners:
            try:
                if listener := reference():
                    listener()
            except ignored:
                pass

    def subscribe(self, listener: Listener) -> None:
        """Call a bound method after each change, without keeping its object alive."""
        if all(reference() != listener for reference in self._listeners):
            self._listeners = (*self._without(listener), WeakMethod(listener))

    def unsubscribe(self, listener: Listener) -> None:
        """Stop calling it."""
        self._listeners = self._without(listener)

    def _without(self, listener: Listener) -> tuple[WeakMethod[Listener], ...]:
        return tuple(ref for ref in self._listeners if ref() not in (listener, None))
