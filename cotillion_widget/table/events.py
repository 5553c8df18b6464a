"""A table's events, and the delivery of events and trait changes to listeners."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from inspect import iscoroutinefunction
from typing import Any, Literal, NamedTuple, Protocol

from traitlets.utils.bunch import Bunch

from ..engine.cards.card import Card
from ..engine.cards.move import Move
from ..engine.history.lines import Step
from ..engine.positions.position import Position
from ..support.lock import after_unlock, locked

Mover = Literal["player", "code", "coach"]

LIVE_TRAITS = (
    "game", "rules", "seed", "moves", "score", "status", "step", "position", "comment", "marks",
    "message", "puzzle",
)  # fmt: skip
"""In the order of notification. A slider that is linked to `step` must first hear of `moves`."""


class MoveEvent(NamedTuple):
    """One move, as `CardTable.on_move` reports it.

    Attributes:
        move: The move.
        card: The card that it carried or turned up, or `None` for a redeal.
        step: The step that it led to.
        position: The position after it.
        by: "player" for a click or a key, "code" for a cell, or "coach" for autoplay.
    """

    move: Move
    card: Card | None
    step: int
    position: Position
    by: Mover


class ClickEvent(NamedTuple):
    """One click, tap or Enter on a pile, as `CardTable.on_click` reports it.

    Attributes:
        pile: The pile's name.
        card: The card that was pointed at, or `None` for a face-down card or an empty pile.
    """

    pile: str
    card: Card | None


def move_events(last: Step, count: int, by: Mover) -> list[MoveEvent]:
    """Return the events of the moves that end at a step, in the order of play."""
    events = []
    for _ in range(min(count, last.number)):
        card = last.before.position.card(last.move)
        events.append(MoveEvent(last.move, card, last.number, last.position, by))
        last = last.before
    return events[::-1]


class Observed(Protocol):
    """What the announcer needs of its table, beside an attribute for each of `LIVE_TRAITS`."""

    @property
    def step(self) -> int: ...
    def notify_change(self, change: Bunch) -> None: ...


class Announcer:
    """The caller of a table's observers and callbacks.

    They hear of changes in order, even if one of them makes a move.

    One thread announces at a time. Any other leaves its news to that one, and does not wait.

    Attributes:
        callbacks: The callbacks for each type of event.
    """

    def __init__(self, table: Observed) -> None:
        self.callbacks: dict[type, tuple[Callable[[Any], object], ...]] = {
            MoveEvent: (),
            ClickEvent: (),
        }
        self._table = table
        self._told: dict[str, object] = {}
        self._calls: deque[Callable[[], object]] = deque()
        self._speaker: object = None
        self._holds = 0

    @locked
    def watch(self, names: Iterable[str]) -> None:
        """Follow these traits and no others, so that the rest cost a move nothing."""
        told = self._told
        self._told = {n: told[n] if n in told else getattr(self._table, n) for n in names}

    @locked
    def register(self, kind: type, callback: Callable[[Any], object], remove: bool) -> None:
        """Add a callback unless it is there already, or remove one."""
        if not callable(callback):
            raise TypeError(f"A callback is a function that takes an event, not {callback!r}.")
        if iscoroutinefunction(callback):
            raise TypeError(
                "A callback cannot be an async def, since nothing would await it. Write a plain "
                "def. To wait between moves, use table.autoplay(moves, seconds=...)."
            )
        known = self.callbacks[kind]
        if remove:
            self.callbacks[kind] = tuple(other for other in known if other != callback)
        elif callback not in known:
            self.callbacks[kind] = (*known, callback)

    def announce(self, events: Iterable[MoveEvent | ClickEvent] = ()) -> None:
        """Once the lock is free, tell observers each current value, and callbacks each event."""
        for event in events:
            self._calls += [partial(self._tell, one, event) for one in self.callbacks[type(event)]]
        if self._told or self._calls:
            after_unlock(self._speak)

    @contextmanager
    def held(self) -> Iterator[None]:
        """Keep all news until the end of a block."""
        self._holds += 1
        try:
            yield
        finally:
            self._holds -= 1
            self.announce()

    def _tell(self, callback: Callable[[Any], object], event: MoveEvent | ClickEvent) -> None:
        if callback in self.callbacks[type(event)]:  # An earlier call may have removed it.
            callback(event)

    def _speak(self) -> None:
        """Make every call, and then raise the first exception that any of them raised."""
        speaker, errors = object(), []
        try:
            while call := self._next_call(speaker):
                try:
                    call()
                except Exception as error:
                    errors.append(error)
        finally:
            if self._speaker is speaker:  # An interrupt, which also drops the events that wait.
                self._calls.clear()
                self._speaker = None
        if errors:
            raise errors[0]

    @locked
    def _next_call(self, speaker: object) -> Callable[[], object] | None:
        if self._speaker not in (None, speaker):
            return None
        self._speaker = None if self._holds else speaker
        if self._holds:
            return None
        for name, old in self._told.items():
            if (new := getattr(self._table, name)) != old and not self._must_wait(name, old, new):
                self._told[name] = new
                change = Bunch(name=name, old=old, new=new, owner=self._table, type="change")
                return partial(self._table.notify_change, change)
        if self._calls:
            return self._calls.popleft()
        self._speaker = None
        return None

    def _must_wait(self, name: str, old: Any, new: Any) -> bool:
        """Whether to announce `step` before this change.

        That is so when `moves` gets shorter. A slider whose maximum fell first would lower its
        value, and write that back to `step`.
        """
        if name != "moves" or "step" not in self._told:
            return False
        return len(new) < len(old) and self._told["step"] != self._table.step
