"""A mouse that acts as a person's does: it waits for nothing, and its clicks are counted."""

import math
import time

from playwright.sync_api import Locator, Page

Point = tuple[float, float]
DOUBLE_CLICK_SECONDS = 0.5
HELD_SECONDS = 0.03
TOUCHES = {"mousePressed": "touchStart", "mouseMoved": "touchMove", "mouseReleased": "touchEnd"}


def middle(element: Locator) -> Point:
    box = element.bounding_box()
    assert box
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Mouse:
    """Events carry the times that were meant, so a busy machine does not stretch a double click.

    While `is_finger` is set, it sends touches instead.
    """

    def __init__(self, page: Page, is_finger: bool = False) -> None:
        self.is_finger = is_finger
        self._page = page
        self._browser = page.context.new_cdp_session(page)
        self._time = time.time()
        self._point: Point = (0, 0)
        self._last_press = (0.0, self._point)
        self._count = self._buttons = 0

    def pause(self, seconds: float) -> None:
        self._time += seconds
        self._page.wait_for_timeout(max(self._time - time.time(), 0) * 1000)

    def move(self, point: Point, steps: int = 1) -> None:
        (x0, y0), (x1, y1) = self._point, point
        for part in (step / steps for step in range(1, steps + 1)):
            self._point = x0 + (x1 - x0) * part, y0 + (y1 - y0) * part
            self._send("mouseMoved", button="left" if self._buttons else "none")

    def down(self) -> None:
        when, where = self._last_press
        follows = self._time - when < DOUBLE_CLICK_SECONDS and math.dist(where, self._point) < 4
        self._count = self._count + 1 if follows else 1
        self._last_press, self._buttons = (self._time, self._point), 1
        self._send("mousePressed", button="left", clickCount=self._count)

    def up(self) -> None:
        self._time, self._buttons = self._time + HELD_SECONDS, 0
        self._send("mouseReleased", button="left", clickCount=self._count)

    def click(self, point: Point, times: int = 1, gap: float = 0.1) -> None:
        self._time = max(self._time, time.time())
        self.move(point)
        for count in range(times):
            self.pause(gap * bool(count))
            self.down()
            self.up()

    def drag(self, *points: Point, drop: bool = True) -> None:
        self._time = max(self._time, time.time())
        self.move(points[0])
        self.down()
        for point in points[1:]:
            self.move(point, steps=2)
        if drop:
            self.up()

    def _send(self, kind: str, **fields: object) -> None:
        x, y = self._point
        event = {"type": kind, "x": x, "y": y, "buttons": self._buttons, "timestamp": self._time}
        if not self.is_finger:
            self._browser.send("Input.dispatchMouseEvent", event | fields)
        elif self._buttons or kind == "mouseReleased":
            points = [{"x": x, "y": y}] * self._buttons
            touch = {"type": TOUCHES[kind], "touchPoints": points, "timestamp": self._time}
            self._browser.send("Input.dispatchTouchEvent", touch)
