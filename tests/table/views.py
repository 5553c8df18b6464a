"""A stand-in for the browser."""


def snapshot(table):
    table.scheduler.flush()
    return table.get_state()["_snapshot"]


def setting(table):
    table.scheduler.flush()
    return table.get_state()["_setting"]


def advice(table, seconds=0):
    """What the coach says once it has finished thinking, and this long has passed."""
    table.scheduler.advance(seconds)
    return snapshot(table)["advice"]


class View:
    def __init__(self, table, name="view"):
        self.table, self.name, self.seq = table, name, 0
        self.look()

    def look(self):
        self.seen = snapshot(self.table)["revision"]

    def send(self, kind, **fields):
        """Send an intent, and return the reason if it is refused."""
        self.seq += 1
        intent = {"kind": kind, **fields}
        return self.tell(seq=self.seq, seen=self.seen, intent=intent)

    def draw(self):
        return self.send("turn", redeal=False)

    def check(self):
        return self.tell(sync=snapshot(self.table)["serial"], seq=self.seq)

    def tell(self, **fields):
        serial = snapshot(self.table)["serial"]
        self.post({"view": self.name, **fields})
        reply = snapshot(self.table)["replies"].get(self.name, {})
        return reply["notice"] if reply.get("refusal", 0) > serial else None

    def post(self, message):
        data = {"method": "custom", "content": message}
        self.table.comm.handle_msg({"content": {"data": data}, "buffers": []})
