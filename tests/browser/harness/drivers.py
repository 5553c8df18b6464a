"""Firefox and WebKit as Debian ships them, which Playwright cannot drive."""

import json
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

from websockets.sync.client import connect

from .server import HOST, free_port, running

SECONDS = 90
# Firefox would otherwise call its maker as it starts.
NO_NETWORK = {"network.proxy.type": 1, "network.proxy.http": HOST, "network.proxy.ssl": HOST}


class Driver:
    """The actions are WebDriver's, which both protocols share."""

    def go(self, url: str) -> None:
        raise NotImplementedError

    def evaluate(self, expression: str) -> Any:
        raise NotImplementedError

    def perform(self, source: dict[str, Any]) -> None:
        raise NotImplementedError

    def wait_for(self, expression: str) -> None:
        deadline = time.monotonic() + SECONDS
        while not self.evaluate(f"!!({expression})"):
            assert time.monotonic() < deadline, expression
            time.sleep(0.05)

    def point(self, *selectors: str) -> None:
        """Click an element, or drag from the first to the last."""
        first, *rest = (self._move_to(selector) for selector in selectors)
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        path = [first | {"x": first["x"] + 30}, *rest] if rest else []
        self.perform({"type": "pointer", "id": "mouse", "actions": [first, down, *path, up]})

    def type(self, keys: str) -> None:
        actions = [{"type": kind, "value": key} for key in keys for kind in ("keyDown", "keyUp")]
        self.perform({"type": "key", "id": "keys", "actions": actions})

    def _move_to(self, selector: str) -> dict[str, Any]:
        box = self.evaluate(
            f"document.querySelector({selector!r}).getBoundingClientRect().toJSON()"
        )
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        return {"type": "pointerMove", "x": round(x), "y": round(y)}


class Firefox(Driver):
    def __init__(self, socket: Any) -> None:
        self._socket = socket
        self._call("session.new", capabilities={})
        # The first tab never has the focus, without which Enter presses no button.
        self._tab = {"context": self._call("browsingContext.create", type="tab")["context"]}

    def go(self, url: str) -> None:
        self._call("browsingContext.navigate", url=url, wait="complete", **self._tab)

    def evaluate(self, expression: str) -> Any:
        code = f"(async () => JSON.stringify(await ({expression}) ?? null))()"
        found = self._call("script.evaluate", expression=code, target=self._tab, awaitPromise=True)
        assert found["type"] == "success", found
        return json.loads(found["result"]["value"])

    def perform(self, source: dict[str, Any]) -> None:
        self._call("input.performActions", actions=[source], **self._tab)

    def _call(self, method: str, **params: Any) -> Any:
        self._socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        reply = json.loads(self._socket.recv(SECONDS))
        assert reply["type"] == "success", reply
        return reply["result"]


class WebKit(Driver):
    def __init__(self, address: str) -> None:
        self._address = f"{address}/session"
        self._address += "/" + self._call("", capabilities={})["sessionId"]
        self._call("/timeouts", script=SECONDS * 1000)
        self._call("/window/rect", width=1366, height=800)

    def go(self, url: str) -> None:
        self._call("/url", url=url)

    def evaluate(self, expression: str) -> Any:
        return self._call("/execute/sync", script=f"return ({expression})", args=[])

    def perform(self, source: dict[str, Any]) -> None:
        self._call("/actions", actions=[source])

    def close(self) -> None:
        self._call("", method="DELETE")

    def _call(self, path: str, method: str = "POST", **body: Any) -> Any:
        request = Request(self._address + path, json.dumps(body).encode(), method=method)
        with build_opener(ProxyHandler({})).open(request, timeout=SECONDS) as reply:
            return json.load(reply)["value"]


@contextmanager
def firefox(executable: str, folder: Path) -> Iterator[Driver]:
    port, nowhere = free_port(), free_port()
    choices = NO_NETWORK | {"network.proxy.http_port": nowhere, "network.proxy.ssl_port": nowhere}
    lines = (f"user_pref({json.dumps(pair)[1:-1]});\n" for pair in choices.items())
    (folder / "user.js").write_text("".join(lines), "utf-8")
    options = "--headless", f"--remote-debugging-port={port}", "--profile", folder
    with (
        running(folder, executable, *options, port=port, HOME=str(folder)),
        connect(f"ws://{HOST}:{port}/session", proxy=None) as socket,
    ):
        yield Firefox(socket)


@contextmanager
def webkit(executable: str, folder: Path) -> Iterator[Driver]:
    port = free_port()
    desktop = "xvfb-run", "--auto-servernum", "--server-args=-screen 0 1366x800x24"
    command = *desktop, "dbus-run-session", "--", executable, f"--host={HOST}", f"--port={port}"
    with running(folder, *command, port=port, WEBKIT_DISABLE_DMABUF_RENDERER="1"):
        driver = WebKit(f"http://{HOST}:{port}")
        try:
            yield driver
        finally:
            driver.close()
