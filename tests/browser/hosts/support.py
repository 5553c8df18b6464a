"""What the hosts' tests share: a notebook file, a server's options and the same short game."""

import secrets
from collections.abc import Callable
from pathlib import Path

import nbformat
from playwright.sync_api import Page, expect

from tests.browser.harness import Table
from tests.browser.harness.lab import KERNEL
from tests.browser.harness.server import HOST

ROOT = Path(__file__).parents[3]
TOKEN = secrets.token_hex()
SERVER_OPTIONS = (
    f"--ip={HOST}",
    "--no-browser",
    "--allow-root",
    f"--IdentityProvider.token={TOKEN}",
    "--ServerApp.port_retries=0",
)
ONE_MOVE = 'table.play("3S")'
# The second picture is throttled. The pause lets the timer thread send it before the cell ends.
TWO_MOVES = "import time; table.draw(); table.draw(); time.sleep(0.1)"


def write_notebook(file: Path, *sources: str) -> Path:
    cells = [nbformat.v4.new_code_cell(source) for source in sources]
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": KERNEL}), file)
    return file


def table_on(page: Page) -> Table:
    """Waits for the first table, which may need a kernel to start."""
    root = page.locator(".cotillion").first
    root.locator("[data-pile]").first.wait_for(timeout=60_000)
    return Table(root)


def expect_theme(table: Table, theme: str) -> None:
    expect(table.root).to_have_attribute("data-theme", theme)
    expect(table.root).to_have_css("color-scheme", theme)


def play_by_hand_and_from_python(table: Table, run: Callable[[str], object]) -> None:
    """Play on a fresh `table_cell()`. `run` is given ONE_MOVE, and then TWO_MOVES."""
    table.click_move("t1")
    table.expect_card("f1", "3S")

    table.button("Undo").click()
    table.expect_step(0)
    table.expect_card("t1", "3S")

    run(ONE_MOVE)
    table.expect_step(1)
    table.expect_card("f1", "3S")

    run(TWO_MOVES)
    table.expect_step(3)

    table.click_move("t3")
    expect(table.root).to_have_attribute("data-link", "live")
    table.expect_size_to_settle()
