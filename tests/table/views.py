"""A stand-in for the browser."""

import json
from unittest.mock import patch


def frame(table):
    table.scheduler.flush()
    return json.loads(table.get_state("_frame")["_frame"])


def setting(table):
    table.scheduler.flush()
    return json.loads(table.get_state()["_setting"])


def advice(table, seconds=0):
    """What the coach says once it has finished thinking, and this long has passed."""
    table.scheduler.advance(seconds)
    return frame(table)["advice"]


class View:
    file = b""

    def __init__(self, table, name="view"):
        self.table, self.name, self.sent = table, name, 0
        self.look()

    def look(self):
        self.seen = frame(self.table)["gameChanges"]

    def send(self, kind, **fields):
        """Send an intent, and return the reason if it is refused."""
        self.sent += 1
        intent = {"kind": kind, "click": [], "height": -1, **fields}
        return self.tell("sent", seen=self.seen, intent=intent)

    def post_intent(self, kind, **fields):
        """Send an intent, with no end of a cell after it."""
        self.sent += 1
        sent = {"kind": "sent", "view": self.name, "intentNumber": self.sent, "seen": self.seen}
        self.post(sent | {"intent": {"kind": kind, "click": [], "height": -1, **fields}})

    def draw(self):
        return self.send("turn", redeal=False)

    def deal(self, **details):
        cards = "seed" if "seed" in details else "fresh"
        return self.send(
            "deal",
            **{"game": "", "redeals": None, "draw": None, "suits": None, "cards": cards, "seed": ""}
            | details,
        )

    def ask(self, what, numbers=(), place=()):
        with patch.object(self.table.comm, "send") as send:
            self.tell("ask", what=what, numbers=list(numbers), place=list(place))
        return send.call_args.kwargs["data"]["content"][what]

    def check(self, kind="check"):
        return self.tell(kind, frameNumber=frame(self.table)["frameNumber"])

    def tell(self, kind, **fields):
        frame_number = frame(self.table)["frameNumber"]
        self.post({"kind": kind, "view": self.name, "intentNumber": self.sent, **fields})
        reply = frame(self.table)["replies"].get(self.name, {})
        return reply["notice"] if reply.get("refusal", 0) > frame_number else None

    def open(self, text):
        """Open a saved game, as Save does."""
        self.look()
        self.file = text.encode()
        return self.send("open")

    def post(self, message):
        data = {"method": "custom", "content": json.dumps(message, default=repr)}
        self.table.comm.handle_msg({"content": {"data": data}, "buffers": [self.file]})
