"""Traits that keep no value of their own, so that they cannot disagree with the game."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

import traitlets
from traitlets import HasTraits

Table = TypeVar("Table", bound=HasTraits)


class LiveTrait(traitlets.Any):
    """A trait that is read from the table's session. `Announcer` notifies its observers.

    Args:
        read: Returns the value, given the table.
        write: Changes the table to have a value. Without it, the trait is read-only.
    """

    def __init__(
        self,
        read: Callable[[Table], object],
        write: Callable[[Table, Any], None] | None = None,
        *,
        help: str,
    ) -> None:
        super().__init__(read_only=write is None, help=help)
        self._read: Callable[..., object] = read
        self._write: Callable[..., None] | None = write

    def get(self, table: HasTraits, cls: type[Any] | None = None) -> Any:
        """Return the current value."""
        return self._read(table)

    def set(self, table: HasTraits, value: object) -> None:
        """Run any validator of a subclass, and make the change."""
        if self._write:
            self._write(table, self._cross_validate(table, value))
