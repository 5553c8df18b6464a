"""Colab's versions of the packages, under Notebook 6. Colab itself does not run."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.harness.server import HOST, serve
from tests.browser.hosts.support import (
    ROOT,
    TOKEN,
    expect_theme,
    play_by_hand_and_from_python,
    table_on,
    write_notebook,
)
from tests.browser.players import table_cell
from tests.environments import new_python, pip

pytestmark = pytest.mark.release

READY = "window.Jupyter?.notebook?.kernel?.info_reply.status == 'ok' && !!Jupyter.WidgetManager"
RUN_CELL = """code => {
    const cell = Jupyter.notebook.insert_cell_at_bottom("code");
    cell.set_text(code);
    cell.execute();
}"""


@pytest.fixture(scope="module")
def colab(tmp_path_factory):
    """A Python with Colab's packages and then this one, and what it had before."""
    python = new_python(tmp_path_factory.mktemp("colab"))
    pip(python, "install", "--no-compile", "-r", Path(__file__).with_name("colab.txt"))
    before = pip(python, "freeze")
    pip(python, "install", ROOT)
    return python, before


@pytest.fixture
def notebook(colab, page, tmp_path):
    options = f"--ip={HOST}", "--no-browser", "--allow-root", f"--NotebookApp.token={TOKEN}"
    with serve(tmp_path, "notebook", *options, python=colab[0]) as address:
        page.goto(f"{address}/notebooks/{write_notebook(tmp_path / 'a.ipynb').name}?token={TOKEN}")
        page.wait_for_function(READY, timeout=60_000)
        yield lambda code: page.evaluate(RUN_CELL, code)


def test_installing_changes_none_of_colabs_packages(colab):
    python, before = colab
    assert "ipywidgets==7.7.1" in before
    assert set(before) < set(pip(python, "freeze"))


def test_a_game_with_keys_a_hint_the_dark_theme_and_the_picture(page, notebook):
    notebook(table_cell(autosave="game.json"))
    table = table_on(page)
    play_by_hand_and_from_python(table, notebook)
    cells = page.locator(".cell").count()
    page.keyboard.type("tddx")
    table.expect_step(7)
    expect(page.locator(".cell")).to_have_count(cells)
    table.button("Hint").click()
    expect(table.root.locator("[data-hint=from]")).to_have_count(1)

    expect_theme(table, "light")
    page.evaluate("document.documentElement.setAttribute('theme', 'dark')")
    expect_theme(table, "dark")

    cells = page.evaluate("Jupyter.notebook.toJSON().cells")
    (shown,) = cells[-3]["outputs"]
    assert shown["data"]["text/html"].startswith('<img alt="Royal Cotillion')
    notebook("print('won', simulate(seeds=range(5), jobs=2).wins)")
    expect(page.locator(".output_stdout")).to_have_text("won 3", timeout=60_000)
