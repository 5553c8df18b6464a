"""Keep the views in step with Python: ordered intents up, throttled frames down."""

import json
from typing import Any, Protocol, TypeVar, cast

from ..errors import notice_of
from ..session.scheduler import Scheduler, Throttle
from ..session.session import Session
from ..support.lock import locked
from .answers import answer
from .intents import UNLOCKED
from .notes import NOTES, LastAction
from .protocol import Ask, Check, Down, FrameOrder, Intent, Note, Reply, Sent, Up, conforms

_SECONDS_BETWEEN_FRAMES = 1 / 30  # Jupyter drops messages past 1,000 a second.
_SECONDS_TO_REPEATS = (1.0, 2.0, 4.0)
_VIEWS_REMEMBERED = 8
_LONGEST_VIEW_ID = 32
_LOST = "The connection dropped what you last did. Check the table, and try again."
T = TypeVar("T")


def _with_latest(by_view: dict[str, T], view: str, value: T) -> dict[str, T]:
    """Return a copy with a view's value, and without the views that were heard longest ago."""
    others = [item for item in by_view.items() if item[0] != view]
    return dict([*others, (view, value)][-_VIEWS_REMEMBERED:])


class Sender(Protocol):
    """What a channel needs of its table."""

    def send(self, content: Down) -> None:
        """Send a message to the views."""

    def _publish(self, order: FrameOrder, missed: bool) -> None:
        """Send a frame. If a view may have `missed` the setting, send that too."""

    def _apply(self, intent: Intent, file: bytes, stale: bool) -> None:
        """Carry out an intent with its file. It is `stale` if its sender's picture was old."""


class Channel:
    """The carrier of messages between one table and its views."""

    def __init__(self, table: Sender, session: Session, scheduler: Scheduler) -> None:
        self._table, self._session, self._scheduler = table, session, scheduler
        self._throttle = Throttle(scheduler, self._frame, _SECONDS_BETWEEN_FRAMES)
        self._waits: list[float] = []
        self._views: set[str] = set()
        self._missed = False
        self._frame_number = self._game_changes = 0
        self._replies: dict[str, Reply] = {}
        self._last_actions: dict[str, LastAction] = {}  # Of each view's last change to the game.
        self._sender: Sent | None = None  # The intent that has yet to change the game.
        # Every change after number `_since` came from the view `_author`; None is a cell.
        self._author: str | None = None
        self._since = 0

    def game_changed(self) -> bool:
        """Send the new picture, and return whether the change was a view's."""
        sent, self._sender = self._sender, None
        author = sent["view"] if sent else None
        if author != self._author:
            self._author, self._since = author, self._game_changes
        self._game_changes += 1
        if sent and sent["intent"]["kind"] not in NOTES:
            self._last_actions = _with_latest(
                self._last_actions, sent["view"], LastAction.of(self._session, self._frame_number)
            )
        if sent:
            self._answered(sent)
        else:
            self.refresh()
        return bool(sent)

    def refresh(self) -> None:
        """Send a frame now, or as soon as one is due. A view's note waits for its own answer."""
        if not ((sent := self._sender) and sent["intent"]["kind"] in NOTES):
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
            self._forget(message["view"])

    def flush(self) -> None:
        """Send a frame now if one is waiting."""
        self._throttle.flush()

    def close(self) -> None:
        """Send what is waiting, and stop."""
        self.flush()
        self._scheduler.cancel(self._remind)

    def _handle(self, sent: Sent, file: bytes) -> None:
        takes_lock = sent["intent"]["kind"] not in UNLOCKED
        try:
            (locked(self._carry_out) if takes_lock else self._carry_out)(sent, file)
        except Exception as error:  # A host shows an exception from a message handler nowhere.
            self._refuse(sent["view"], notice_of(error))

    def _carry_out(self, sent: Sent, file: bytes) -> None:
        """The frame that answers an intent also has its change, or else its refusal."""
        stale, intent = self._is_stale(sent), sent["intent"]
        if intent["kind"] in NOTES and (last_action := self._last_actions.get(sent["view"])):
            intent = last_action.readdress(cast(Note, intent))
        try:
            self._sender = sent
            self._table._apply(intent, file, stale)
        except Exception as error:
            self._answered(sent, notice_of(error))
        else:
            if self._sender is sent:
                self._answered(sent)
        finally:
            self._sender = None

    @locked
    def _is_stale(self, sent: Sent) -> bool:
        # With subshells, an intent can wait behind a cell while a later one is handled.
        overtaken = sent["intentNumber"] <= self._reply_to(sent["view"])["answered"]
        # A view may run ahead of its own changes, but not of anyone else's.
        oldest = self._since if sent["view"] == self._author else self._game_changes
        return overtaken or not oldest <= sent["seen"] <= self._game_changes

    @locked
    def _answered(self, sent: Sent, refusal: str = "") -> None:
        reply = self._reply_to(sent["view"])
        reply["answered"] = max(reply["answered"], sent["intentNumber"])
        if refusal:
            self._refuse(sent["view"], refusal)
        else:
            self._throttle.request()

    def _tell(self, ask: Ask) -> None:
        try:
            self._table.send(answer(self._session, ask))
        except Exception as error:
            self._refuse(ask["view"], notice_of(error))

    @locked
    def _forget(self, view: str) -> None:
        self._views.discard(view)
        self._session.coaching.audience_changed(bool(self._views))

    @locked
    def _check(self, check: Check) -> None:
        view, behind = check["view"], check["frameNumber"] != self._frame_number
        if view:  # One that has yet to draw has no name.
            self._views.add(view)
            self._session.coaching.audience_changed(True)
        self._missed |= behind
        if check["intentNumber"] > (
            self._replies[view]["answered"] if view in self._replies else 0
        ):
            self._reply_to(view)["answered"] = check["intentNumber"]
            self._refuse(view, _LOST)
        elif behind:
            self.refresh()
        else:
            self._scheduler.cancel(self._remind)
            self._table.send({"latest": check["frameNumber"]})

    def _reply_to(self, view: str) -> Reply:
        reply = self._replies.get(view) or Reply(answered=0, notice="", refusal=0)
        self._replies = _with_latest(self._replies, view, reply)
        return reply

    @locked
    def _refuse(self, view: str, notice: str) -> None:
        reply = self._reply_to(view)
        reply["notice"], reply["refusal"] = notice, self._frame_number + 1
        self._throttle.request()

    def _frame(self) -> None:
        self._frame_number += 1
        order = FrameOrder(
            frameNumber=self._frame_number, gameChanges=self._game_changes, replies=self._replies
        )
        self._table._publish(order, self._missed)
        self._missed = False
        self._waits = list(_SECONDS_TO_REPEATS)
        if self._views and not self._author and not self._scheduler.is_waiting(self._remind):
            self._scheduler.call_later(self._waits.pop(0), self._remind)

    @locked
    def _remind(self) -> None:
        """Name the latest frame to the views, since another widget's flood can swallow one."""
        self._table.send({"latest": self._frame_number})
        if self._waits:
            self._scheduler.call_later(self._waits.pop(0), self._remind)
