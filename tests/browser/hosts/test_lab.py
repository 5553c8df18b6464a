"""The README's two ways into JupyterLab, each from a clean environment."""

import re
import subprocess
import sys

import pytest

from tests.browser.harness.server import HOST, free_port, running, serve
from tests.browser.hosts.support import SERVER_OPTIONS, TOKEN, table_on, write_notebook
from tests.browser.players import table_cell
from tests.environments import ROOT, installed_with

pytestmark = pytest.mark.release

# JupyterLab would ask its makers for news and updates.
OFFLINE = (
    "--LabApp.news_url=None",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    "--LabApp.extension_manager=readonly",
)


def run_the_first_cell_and_play(page, address):
    page.goto(address)
    page.get_by_text("| Idle").wait_for(timeout=120_000)
    page.locator(".jp-CodeCell .cm-content").first.press("Shift+Enter")
    table_on(page).click_move("t1")


def test_pip_is_enough(page, tmp_path):
    python = installed_with("jupyterlab", tmp_path)
    write_notebook(tmp_path / "a.ipynb", table_cell())
    options = *SERVER_OPTIONS, *OFFLINE
    with serve(tmp_path, "jupyterlab", *options, python=python) as address:
        run_the_first_cell_and_play(page, f"{address}/lab/tree/a.ipynb?token={TOKEN}")


def test_run_py_opens_the_first_lesson_and_says_little(page, tmp_path):
    subprocess.run(["git", "clone", "--quiet", ROOT, clone := tmp_path / "clone"], check=True)
    options = "--no-browser", f"--port={(port := free_port())}", *OFFLINE
    command = sys.executable, clone / "run.py", "play", *options
    with running(tmp_path, *command, port=port, seconds=900) as log:
        while not (shown := re.search(rf"http://{HOST}:{port}/\S+", log.read_text("utf-8"))):
            page.wait_for_timeout(100)
        run_the_first_cell_and_play(page, shown[0])
        assert not page.get_by_text("Jupyter news").count()
        said = log.read_text("utf-8")
    assert len(said) < 3000, said
    assert not re.search(r"Error|Traceback|^\[E", said, re.MULTILINE), said
