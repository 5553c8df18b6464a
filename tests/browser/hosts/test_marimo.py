"""marimo's editor, which draws the table in a shadow root and re-runs the cells that use it."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness.server import HOST, serve
from tests.browser.hosts.support import (
    TOKEN,
    expect_theme,
    play_by_hand_and_from_python,
    table_on,
)
from tests.environments import installed_with

pytestmark = pytest.mark.release

SETTINGS = """
[runtime]
auto_instantiate = true
[display]
theme = "system"
[save]
autosave = "off"
"""
NOTEBOOK = """
import marimo

app = marimo.App()

@app.cell
def _():
    import marimo as mo
    from cotillion_widget import CardTable, Game
    game = Game("royal-cotillion", seed=1)
    table = mo.ui.anywidget(CardTable(game))
    table
    return game, mo, table

@app.cell
def _(mo, table):
    mo.md(f"Python sees step {table.step}. {table.comment}")
    return

@app.cell
def _():
    "spare"
    return
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("marimo")
    (folder / ".marimo.toml").write_text(SETTINGS, "utf-8")
    options = (f"--host={HOST}", "--headless", "--skip-update-check", f"--token-password={TOKEN}")
    with serve(
        folder, "marimo", "edit", *options, python=installed_with("marimo", folder)
    ) as address:
        yield folder, address


@pytest.fixture
def table(server, page, request):
    folder, address = server
    file = folder / f"{request.node.name}.py"
    file.write_text(NOTEBOOK, "utf-8")
    page.goto(f"{address}/?file={file.name}&access_token={TOKEN}")
    return table_on(page)


def expect_python_to_see(page, step):
    expect(page.get_by_text(f"Python sees step {step}.")).to_be_visible()


def test_play_by_hand_and_from_cells_and_the_theme(page, table):
    def run(code):
        # Every click re-runs a cell that names `table`, which would repeat its moves.
        editor = page.locator(".marimo-cell .cm-content").last
        editor.fill(code.replace("table.", "game."))
        editor.press("Control+Enter")

    play_by_hand_and_from_python(table, run)
    expect_python_to_see(page, 4)

    expect_theme(table, "light")
    page.emulate_media(color_scheme="dark")
    expect_theme(table, "dark")


def test_clicks_and_keys_rerun_a_dependent_cell(page, table):
    assert table.root.evaluate("root => root.getRootNode() instanceof ShadowRoot")
    expect_python_to_see(page, 0)

    table.click_move("draw")
    expect_python_to_see(page, 1)

    for keys, step in [("d", 2), ("z", 1), ("n Enter", 2), ("Home", 0)]:
        for key in keys.split():
            page.keyboard.press(key)
        table.expect_step(step)
        expect_python_to_see(page, step)

    focused = table.root.locator("[data-pile]:focus")
    pile = focused.get_attribute("data-pile")
    page.keyboard.press("ArrowDown")
    expect(focused).not_to_have_attribute("data-pile", pile)
    expect(page.locator(".marimo-cell")).to_have_count(3)


def test_a_comment_reruns_a_dependent_cell_and_keeps_the_keys(page, table):
    table.open("Notes")
    for words, whole in [("Try", "Try"), (" this", "Try this")]:
        page.keyboard.type(words)
        expect(page.get_by_text(f"Python sees step 0. {whole}")).to_be_visible()
