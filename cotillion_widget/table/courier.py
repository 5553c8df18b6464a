"""Keep the views in step with Python: ordered intents up, throttled frames down."""

import json
from collections.abc import Callable
from typing import Any

from ..errors import notice_of
from ..session.scheduler import Scheduler, Throttle
from .protocol import Answer, Ask, Check, Down, Intent, Reply, Sent, Stamp, Up, conforms

_SECONDS_BETWEEN_FRAMES = 1 / 30  # Jupyter drops messages past 1,000 a second.
_SECONDS_TO_REPEATS = (1.0, 2.0, 4.0)
_VIEWS_REMEMBERED = 8
_LONGEST_VIEW_ID = 32
_LOST = "The connection dropped what you last did. Check the table, and try again."


class Courier:
    """Call its methods while holding the lock.

    Args:
        publish: Sends a frame with this stamp. It is told whether a view may have missed the
            setting too.
        send: Sends a message to the views.
        apply: Carries out an intent with its file. It is told whether the sender's picture was
            out of date.
        answer: Returns what a view asks to see.
        audience: Is told whether any view is left, when one comes or goes.
    """

    def __init__(
        self,
        scheduler: Scheduler,
        publish: Callable[[Stamp, bool], None],
        send: Callable[[Down], None],
        apply: Callable[[Intent, bytes, bool], None],
        answer: Callable[[Ask], Answer],
        audience: Callable[[bool], None],
    ) -> None:
        self._scheduler, self._answer, self._audience = scheduler, answer, audience
        self._publish, self._send, self._apply = publish, send, apply
        self._throttle = Throttle(scheduler, self._frame, _SECONDS_BETWEEN_FRAMES)
        self._waits: list[float] = []
        self._views: set[str] = set()
        self._missed = False
        self._serial = self._revision = 0
        self._replies: dict[str, Reply] = {}
        self._sender: str | None = None  # The view whose intent has yet to change the game.
        # Every change after revision `_since` came from the view `_author`; None is a cell.
        self._author: str | None = None
        self._since = 0

    def game_changed(self) -> None:
        """Note who changed the game, and send the new picture."""
        author, self._sender = self._sender, None
        if author != self._author:
            self._author, self._since = author, self._revision
        self._revision += 1
        self.refresh()

    def refresh(self) -> None:
        """Send a frame now, or as soon as one is due."""
        self._throttle.request()

    def receive(self, text: Any, file: bytes) -> None:
        """Handle a message from a view. One that is not in the protocol is ignored."""
        try:
            message = json.loads(text)
        except (TypeError, ValueError):
            return
        if not conforms(message, Up) or len(message["view"]) > _LONGEST_VIEW_ID:
            return
        if message["kind"] == "sent":
            self._handle(message, file)
        elif message["kind"] == "ask":
            self._tell(message)
        elif message["kind"] == "check":
            self._check(message)
        else:
            self._views.discard(message["view"])
            self._audience(bool(self._views))

    def flush(self) -> None:
        """Send a frame now if one is waiting."""
        self._throttle.flush()

    def close(self) -> None:
        """Send what is waiting, and stop."""
        self.flush()
        self._scheduler.cancel(self._remind)

    def _handle(self, sent: Sent, file: bytes) -> None:
        view, seq = sent["view"], sent["seq"]
        reply = self._reply_to(view)
        # With subshells, an intent can wait behind a cell while a later one is handled.
        overtaken, reply["seq"] = seq <= reply["seq"], max(seq, reply["seq"])
        # A view may run ahead of its own changes, but not of anyone else's.
        oldest = self._since if view == self._author else self._revision
        stale = overtaken or not oldest <= sent["seen"] <= self._revision
        revision, self._sender = self._revision, view
        try:
            self._apply(sent["intent"], file, stale)
        except Exception as error:  # A host shows an exception from a message handler nowhere.
            self._refuse(reply, notice_of(error))
        else:
            if revision == self._revision:
                self.refresh()
        finally:
            self._sender = None

    def _tell(self, ask: Ask) -> None:
        try:
            self._send(self._answer(ask))
        except Exception as error:
            self._refuse(self._reply_to(ask["view"]), notice_of(error))

    def _check(self, check: Check) -> None:
        view, behind = check["view"], check["serial"] != self._serial
        if view:  # One that has yet to draw has no name.
            self._views.add(view)
            self._audience(True)
        self._missed |= behind
        if check["seq"] > (self._replies[view]["seq"] if view in self._replies else 0):
            reply = self._reply_to(view)
            reply["seq"] = check["seq"]
            self._refuse(reply, _LOST)
        elif behind:
            self.refresh()
        else:
            self._scheduler.cancel(self._remind)
            self._send({"latest": check["serial"]})

    def _reply_to(self, view: str) -> Reply:
        reply = self._replies.pop(view, None) or Reply(seq=0, notice="", refusal=0)
        self._replies = dict([*self._replies.items(), (view, reply)][-_VIEWS_REMEMBERED:])
        return reply

    def _refuse(self, reply: Reply, notice: str) -> None:
        reply["notice"], reply["refusal"] = notice, self._serial + 1
        self.refresh()

    def _frame(self) -> None:
        self._serial += 1
        stamp = Stamp(serial=self._serial, revision=self._revision, replies=self._replies)
        self._publish(stamp, self._missed)
        self._missed = False
        self._waits = list(_SECONDS_TO_REPEATS)
        if self._views and not self._author and not self._scheduler.is_waiting(self._remind):
            self._scheduler.call_later(self._waits.pop(0), self._remind)

    def _remind(self) -> None:
        """Another widget's flood can swallow a cell's frames, so that no view knows to ask."""
        self._send({"latest": self._serial})
        if self._waits:
            self._scheduler.call_later(self._waits.pop(0), self._remind)
