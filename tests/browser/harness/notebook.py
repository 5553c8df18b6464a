"""Drives the notebook that is open in a page of a JupyterLab application."""

import ast
import json
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from playwright.sync_api import Page

from .table import Table

SCRIPT = Path(__file__).with_suffix(".js").read_text("utf-8")
PATIENCE = 60
CALL = """async ([script, ...values]) => {
    window.harness ??= await import(URL.createObjectURL(
        new Blob([script], { type: "text/javascript" })));
    return window.harness.call(...values);
}"""


class CellError(Exception):
    """Code raised an exception in the kernel."""

    def __init__(self, error: dict[str, Any]) -> None:
        super().__init__(f"{error['ename']}: {error['evalue']}")
        self.add_note("\n".join(error["traceback"]))


@dataclass(frozen=True)
class Notebook:
    page: Page
    path: Path

    def table(self, index: int = 0) -> Table:
        """The notebook's tables count from the top. Waits until this one is drawn."""
        root = self.page.locator(".cotillion").nth(index)
        root.locator("[data-pile]").first.wait_for()
        return Table(root)

    def run(self, code: str) -> str:
        """Add a cell, run it and return its text output. Raises CellError if it raises."""
        self.start(code)
        return self.wait()

    def start(self, code: str) -> None:
        """Add a cell and run it, without waiting for its end."""
        self._call("start", code)

    def wait(self) -> str:
        """Finish what `start` began, as `run` would."""
        result = self._call("wait")
        if result["error"]:
            raise CellError(result["error"])
        return str(result["text"]).rstrip("\n")

    def value(self, expression: str) -> Any:
        """Evaluate in the kernel, with no cell and no change of focus. Non-JSON becomes text."""
        result = self._call("evaluate", f"__import__('json').dumps(({expression}), default=str)")
        if result["status"] == "error":
            raise CellError(result)
        return json.loads(ast.literal_eval(result["data"]["text/plain"]))

    def expect_value(self, expression: str, expected: object) -> None:
        """Ask the kernel again and again, until an expression has a value."""
        deadline = time.monotonic() + PATIENCE
        while (found := self.value(expression)) != expected:
            assert time.monotonic() < deadline, f"{found!r} is not {expected!r}"

    def occupy(self, seconds: float, then: str = "") -> None:
        """Keep the kernel busy and then run some code, with no cell and no waiting."""
        self._call("occupy", f"__import__('time').sleep({seconds})\n{then}")

    def hold(self, then: str = "") -> Callable[[], None]:
        """Start a cell that holds the kernel, until the returned function lets it run `then`."""
        started, go = self.path.with_suffix(".started"), self.path.with_suffix(".go")
        self.start(
            f"import os, time\nopen({str(started)!r}, 'w').close()\n"
            f"while not os.path.exists({str(go)!r}): time.sleep(0.02)\n{then}"
        )
        while not started.exists():
            self.page.wait_for_timeout(20)
        return go.touch

    def resting_step(self) -> int:
        """Wait until `table` has stood still for a second, short of the end of its game."""
        for _ in range(10):
            step = self.value("table.step")
            self.page.wait_for_timeout(1000)
            if self.value("None if table.over else table.step") == step:
                return int(step)
        raise AssertionError("The table did not stop.")

    def open_sidebar(self) -> None:
        """Show the file browser, as JupyterLab does at first."""
        self._call("sidebar")

    def restart_kernel(self) -> None:
        self._call("restart")

    def save(self) -> None:
        self._call("save")

    def reload(self) -> None:
        """Save, and load the page afresh. The kernel lives on."""
        self.save()
        self.page.reload()
        self.open()

    def screenshot(self, path: str | Path) -> None:
        self.page.screenshot(path=path)

    def open(self) -> None:
        self.page.wait_for_function("window.jupyterapp !== undefined")
        self._call("open", self.path.name)

    def close(self) -> None:
        """Shut the kernel down and close the notebook."""
        self._call("close")

    def _call(self, action: str, *values: str) -> Any:
        return self.page.evaluate(CALL, [SCRIPT, action, *values])
