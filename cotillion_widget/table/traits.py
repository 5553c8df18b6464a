"""Traits that keep no value of their own, so that they cannot disagree with the game."""

from collections.abc import Callable
from typing import Any

import traitlets


class LiveTrait(traitlets.Any):
    """A trait that is read from the table's session. `Announcer` notifies its observers.

    Args:
        read: Returns the value, given the table.
        write: Changes the table to have a value. Without it, the trait is read-only.
    """

    def __init__(
        self,
        read: Callable[[Any], Any],
        write: Callable[[Any, Any], None] | None = None,
        *,
        help: str,
    ) -> None:
        super().__init__(read_only=write is None, help=help)
        self._read, self._write = read, write

    def get(self, table: Any, cls: type[Any] | None = None) -> Any:
        """Return the current value."""
        return self._read(table)

    def set(self, table: Any, value: Any) -> None:
        """Run any validator of a subclass, and make the change."""
        if self._write:
            self._write(table, self._cross_validate(table, value))


class PublishedTrait(traitlets.Any):
    """A trait that reads what the table last sent to its views.

    `hold_sync` would join two traits in one message too, but an interrupt can leave it on.
    """

    read_only = True

    def get(self, table: Any, cls: type[Any] | None = None) -> Any:
        """Return the published value."""
        return table._published[self.name]
