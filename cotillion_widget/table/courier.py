"""Keep the views in step with Python: ordered intents up, throttled snapshots down."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from ..engine.document import Json
from ..engine.errors import notice_of
from ..session.scheduler import Scheduler, Throttle

_SECONDS_BETWEEN_SNAPSHOTS = 1 / 30  # Jupyter drops messages past 1,000 a second.
_SECONDS_TO_REPEATS = (1.0, 2.0, 4.0)
_VIEWS_REMEMBERED = 8
_LONGEST_VIEW_ID = 32
_LOST = "The connection dropped what you last did. Check the table, and try again."


class Courier:
    """Call its methods while holding the games' lock.

    Args:
        publish: Builds a snapshot that includes the given fields, and sends it. It is told
            whether a view may have missed the setting too.
        send: Sends a message to the views.
        apply: Carries out an intent, and returns any answer for its sender. It is told whether
            the sender's picture was out of date.
        audience: Is told whether any view is left, when one comes or goes.
    """

    def __init__(
        self,
        scheduler: Scheduler,
        publish: Callable[[Json, bool], None],
        send: Callable[[Json], None],
        apply: Callable[[Json, bool], Json | None],
        audience: Callable[[bool], None],
    ) -> None:
        self._scheduler, self._audience = scheduler, audience
        self._publish, self._send, self._apply = publish, send, apply
        self._throttle = Throttle(scheduler, self._snapshot, _SECONDS_BETWEEN_SNAPSHOTS)
        self._waits: list[float] = []
        self._views: set[str] = set()
        self._missed = False
        self._serial = 0  # Counts snapshots.
        self.revision = 0  # Counts changes of the game.
        self._replies: dict[str, Json] = {}
        self._sender: str | None = None  # The view whose intent has yet to change the game.
        # Every change after revision `_since` came from the view `_author`; None is a cell.
        self._author: str | None = None
        self._since = 0

    def game_changed(self) -> None:
        """Note who changed the game, and send the new picture."""
        author, self._sender = self._sender, None
        if author != self._author:
            self._author, self._since = author, self.revision
        self.revision += 1
        self.refresh()

    def refresh(self) -> None:
        """Send a snapshot now, or as soon as one is due."""
        self._throttle.request()

    def receive(self, message: object, buffers: Sequence[bytes]) -> None:
        """Handle a message from a view. One without a proper envelope cannot be answered."""
        match message:
            case {"view": str(view)} if len(view) > _LONGEST_VIEW_ID:
                pass
            case {"view": str(view), "sync": int(serial), "seq": int(seq)}:
                self._check(view, serial, seq)
            case {"view": str(view), "gone": True}:
                self._views.discard(view)
                self._audience(bool(self._views))
            case {"view": str(view), "seq": int(seq), "seen": int(seen), "intent": dict(intent)}:
                self._handle(view, seq, seen, intent | {"file": b"".join(buffers)})

    def close(self) -> None:
        """Send what is waiting, and stop."""
        self._throttle.flush()
        self._scheduler.cancel(self._remind)

    def _handle(self, view: str, seq: int, seen: int, intent: Json) -> None:
        reply = self._reply_to(view)
        # With subshells, an intent can wait behind a cell while a later one is handled.
        overtaken, reply["seq"] = seq <= reply["seq"], max(seq, reply["seq"])
        # A view may run ahead of its own changes, but not of anyone else's.
        oldest = self._since if view == self._author else self.revision
        revision, self._sender = self.revision, view
        try:
            answer = self._apply(intent, overtaken or not oldest <= seen <= self.revision)
        except Exception as error:  # A host shows an exception from a message handler nowhere.
            reply |= {"notice": notice_of(error), "refusal": self._serial + 1}
            self.refresh()
        else:
            if answer:
                self._send({"view": view, **answer})
            if revision == self.revision:
                self.refresh()
        finally:
            self._sender = None

    def _reply_to(self, view: str) -> Json:
        reply = self._replies.pop(view, {"seq": 0})
        self._replies = dict([*self._replies.items(), (view, reply)][-_VIEWS_REMEMBERED:])
        return reply

    def _snapshot(self) -> None:
        self._serial += 1
        replies = {view: dict(reply) for view, reply in self._replies.items()}
        fields = {"serial": self._serial, "revision": self.revision, "replies": replies}
        self._publish(fields, self._missed)
        self._missed = False
        self._waits = list(_SECONDS_TO_REPEATS)
        if self._views and not self._author and not self._scheduler.is_waiting(self._remind):
            self._scheduler.call_later(self._waits.pop(0), self._remind)

    def _check(self, view: str, serial: int, seq: int) -> None:
        """Answer a view that asks whether its snapshot is the latest, and its intents came."""
        if view:  # One that has yet to draw has no name.
            self._views.add(view)
            self._audience(True)
        self._missed |= serial != self._serial
        if seq > self._replies.get(view, {"seq": 0})["seq"]:
            self._reply_to(view).update(seq=seq, notice=_LOST, refusal=self._serial + 1)
            self.refresh()
        elif serial == self._serial:
            self._scheduler.cancel(self._remind)
            self._send({"latest": serial})
        else:
            self.refresh()

    def _remind(self) -> None:
        """Another widget's flood can swallow a cell's snapshots, so that no view knows to ask."""
        self._send({"latest": self._serial})
        if self._waits:
            self._scheduler.call_later(self._waits.pop(0), self._remind)
