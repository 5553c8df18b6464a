"""The JupyterLite site, built and used with no network."""

import hashlib
import json
import subprocess
import sys
import zipfile
from pathlib import Path

import nbformat
import pytest
from playwright.sync_api import expect

from tests.browser.harness import CellError, Notebook
from tests.browser.harness.server import HOST, free_port, running
from tests.browser.hosts.support import ROOT, play_by_hand_and_from_python
from tests.browser.players import PLAY_OUT, table_cell
from tests.course.lessons import LESSONS

pytestmark = pytest.mark.release

# Only Pyodide's servers have these two for browsers. Their stand-ins are wheels in its lock file,
# so they are loaded when the real ones would be, and not before.
PLOTS = """
import sys, unittest.mock
plots = unittest.mock.MagicMock()
plots.pyplot.subplots.side_effect = lambda *grid, **_: (plots, [plots] * 2 if grid else plots)
plots.plot.return_value = [plots]
sys.modules |= {"matplotlib": plots, "matplotlib.pyplot": plots.pyplot, "matplotlib.figure": plots}
"""
FRAMES = "import sys, unittest.mock; sys.modules['pandas'] = unittest.mock.MagicMock()"
# As in a browser that cannot wait for a download in the middle of a cell.
NO_WAITING = "import pyodide.ffi; pyodide.ffi.can_run_sync = lambda: False"


def put_in_stand_ins(pyodide):
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes())
    for name, code in [("matplotlib", PLOTS), ("pandas", FRAMES)]:
        with zipfile.ZipFile(wheel := pyodide / f"{name}-0-py3-none-any.whl", "w") as archive:
            archive.writestr(f"{name}/__init__.py", code)
            archive.writestr(f"{name}-0.dist-info/METADATA", f"Name: {name}\nVersion: 0\n")
        digest = hashlib.sha256(wheel.read_bytes()).hexdigest()
        lock["packages"][name] |= {"file_name": wheel.name, "sha256": digest, "depends": []}
    (pyodide / "pyodide-lock.json").write_text(json.dumps(lock), "utf-8")


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    folder, port = tmp_path_factory.mktemp("lite"), free_port()
    options = f"--out={folder / 'class/cards'}", "--pyodide=node_modules/pyodide"
    subprocess.run([sys.executable, ROOT / "run.py", "site", *options], check=True)
    put_in_stand_ins(folder / "class/cards/static/pyodide")
    with running(folder, sys.executable, "-m", "http.server", f"-b{HOST}", f"{port}", port=port):
        yield f"http://{HOST}:{port}/class/cards/lab/index.html"


@pytest.fixture
def nb(page, address):
    page.set_viewport_size({"width": 1366, "height": 650})
    page.goto(address)
    notebook = Notebook(page, Path("game.ipynb"))
    notebook.open()
    return notebook


def test_a_game_with_the_coach_autoplay_and_autosave(nb, remote_requests):
    nb.run(table_cell(autosave="game.json"))
    table = nb.table()
    play_by_hand_and_from_python(table, nb.run)
    table.button("Hint").click()
    expect(table.root.locator("[data-hint=from]")).to_have_count(1)

    table.open("Coach")
    table.button("Can this still be won?").click()
    table.button("Play the solution").click()
    expect(table.root).not_to_have_attribute("data-step", "4")
    table.button("Stop").click()
    table.open("Coach")
    table.button("Autoplay").click()
    expect(table.root).not_to_have_attribute("data-step", str(table.step))
    table.button("Stop").click()
    expect(table.button("Stop")).to_be_hidden()
    step = table.step
    table.open("Review")
    expect(table.root.get_by_text("Your chance at each step")).to_be_visible(timeout=90_000)
    assert table.step == step
    table.slider.fill("2")
    table.expect_step(step := 2)

    nb.run("pass")  # The end of a cell writes what a lull would have.
    nb.restart_kernel()
    assert nb.run(table_cell(autosave="game.json") + ".step") == str(step)
    assert remote_requests == []


def test_a_long_search_stops_and_nothing_needs_a_thread_or_process(nb):
    nb.run(table_cell(seed=3, then=PLAY_OUT))
    table = nb.table()
    table.button("Where did I lose it?").click()
    table.button("Stop").click()
    expect(table.button("Stop")).to_be_hidden()
    expect(table.button("Review this line")).to_be_visible()
    table.button("New deal").click()
    table.expect_step(0)
    assert nb.run("simulate(seeds=range(5), jobs=2).won_seeds") == "(1, 2, 4)"
    assert nb.run("solve(CardTable(daily=True)).verdict") == "'winnable'"


def test_a_plot_and_a_frame_load_what_they_need_or_say_how(nb):
    nb.run("from cotillion_widget import *; results = simulate(seeds=range(5))")
    assert nb.run("__import__('importlib.util').util.find_spec('matplotlib')") == ""
    assert "MagicMock" in nb.run("results.plot()")
    nb.run(f"can_run_sync = __import__('pyodide.ffi').ffi.can_run_sync; {NO_WAITING}")
    with pytest.raises(CellError, match="Run `import pandas` in a cell"):
        nb.run("results.to_frame()")
    nb.run("pyodide.ffi.can_run_sync = can_run_sync")
    assert "MagicMock" in nb.run("results.to_frame()")


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda path: path.stem)
def test_a_lesson_runs_to_its_end(nb, lesson):
    assert nb.run(f"import os; os.path.exists({lesson.name!r})") == "True"
    nb.run(NO_WAITING)
    for cell in nbformat.read(lesson, as_version=4).cells:
        if cell.cell_type == "code":
            nb.run(cell.source)
