"""Traits that follow the game."""

from typing import Any

import traitlets
from traitlets.utils.bunch import Bunch

from ..support.lock import after_unlock, locked

_NAMES = ("moves", "score", "status", "step")


class GameTrait(traitlets.Any):
    """A trait that reads the game's property of the same name, so the two cannot disagree."""

    read_only = True

    def get(self, table: Any, cls: type[Any] | None = None) -> Any:
        """Return the game's value."""
        return getattr(table.game, str(self.name))


class StepTrait(GameTrait):
    """The `step` trait. Assigning to it moves the game."""

    read_only = False

    def set(self, table: Any, step: Any) -> None:
        """Go to a step."""
        table.goto(step)


class PublishedTrait(traitlets.Any):
    """A trait that reads what the table last sent to its views.

    `hold_sync` would join two traits in one message too, but an interrupt can leave it on.
    """

    read_only = True

    def get(self, table: Any, cls: type[Any] | None = None) -> Any:
        """Return the published value."""
        return table._published[self.name]


class Announcer:
    """The caller of a table's observers. It keeps changes in order even if one makes a move.

    One thread announces at a time. Any other leaves its changes to that one, and does not wait.
    """

    def __init__(self, table: Any) -> None:
        self._table = table
        self._told: dict[str, object] = {}
        self._speaker: object = None

    @locked
    def watch(self, wanted: tuple[object, ...]) -> None:
        """Begin to follow traits. Those that nobody observes cost a move nothing."""
        self._told = {
            name: self._told[name] if name in self._told else getattr(self._table, name)
            for name in _NAMES
            if name in self._told or name in wanted or traitlets.All in wanted
        }

    def announce(self) -> None:
        """Notify the observers, once the lock is free, until they know every current value."""
        if self._told:
            after_unlock(self._notify)

    def _notify(self) -> None:
        speaker = object()
        try:
            while change := self._next_change(speaker):
                self._table.notify_change(change)
        finally:
            if self._speaker is speaker:
                self._speaker = None

    @locked
    def _next_change(self, speaker: object) -> Bunch | None:
        if self._speaker not in (None, speaker):
            return None
        for name, old in self._told.items():
            if (new := getattr(self._table, name)) != old:
                self._speaker, self._told[name] = speaker, new
                return Bunch(name=name, old=old, new=new, owner=self._table, type="change")
        self._speaker = None
        return None
