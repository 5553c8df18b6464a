"""A value that changes by one assignment, and tells its listeners."""

from __future__ import annotations

from collections.abc import Callable
from typing import Concatenate, Generic, ParamSpec, TypeVar
from weakref import WeakMethod

from .lock import Action, locked

P = ParamSpec("P")
T = TypeVar("T")


class Watched(Generic[T]):
    """A holder of one immutable value, which any thread may read or change.

    Listeners are bound methods, and are called under the lock. After an exception one may hear of
    a change twice.
    """

    __slots__ = ("_listeners", "value")

    def __init__(self, value: T) -> None:
        self.value = value
        self._listeners: tuple[WeakMethod[Action], ...] = ()

    def change(
        self, changed: Callable[Concatenate[T, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> None:
        """Replace the value with `changed(value, *args)`.

        The new value is worked out with no lock held, and again if another thread came first.
        """
        while not self._swap(old := self.value, changed(old, *args, **kwargs)):
            pass

    @locked
    def _swap(self, old: T, new: T) -> bool:
        if self.value is not old:
            return False
        try:
            self.value = new
            if self._listeners:
                self._tell()
        except BaseException:  # An interrupt, or one listener's fault: the rest must still hear.
            self._tell(Exception)
            raise
        return True

    def _tell(self, *ignored: type[Exception]) -> None:
        for reference in self._listeners:
            try:
                if listener := reference():
                    listener()
            except ignored:
                pass

    @locked
    def subscribe(self, listener: Action) -> None:
        """Call a bound method after each change, without keeping its object alive."""
        self._listeners = (*self._without(listener), WeakMethod(listener))

    @locked
    def unsubscribe(self, listener: Action) -> None:
        """Stop calling a method."""
        self._listeners = self._without(listener)

    def _without(self, listener: Action) -> tuple[WeakMethod[Action], ...]:
        return tuple(ref for ref in self._listeners if ref() not in (listener, None))
