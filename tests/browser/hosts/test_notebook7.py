"""Jupyter Notebook 7."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness.lab import PAGE_CONFIG, write_json
from tests.browser.harness.server import PRIVATE_FOLDERS, serve
from tests.browser.hosts.support import (
    SERVER_OPTIONS,
    TOKEN,
    expect_theme,
    play_by_hand_and_from_python,
    table_on,
    write_notebook,
)
from tests.browser.players import table_cell

pytestmark = pytest.mark.release

KERNEL_READY = """async () => {
    await jupyterapp.restored;
    const { sessionContext } = jupyterapp.shell.currentWidget;
    await sessionContext.ready;
    await sessionContext.session.kernel.info;
}"""
CELLS = """() => {
    const { model, activeCellIndex } = jupyterapp.shell.currentWidget.content;
    const cells = model.toJSON().cells.map((cell) => [cell.id, cell.cell_type, cell.source]);
    return { cells, activeCellIndex };
}"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("notebook7")
    config = folder / PRIVATE_FOLDERS["JUPYTER_CONFIG_DIR"]
    write_json(config / "labconfig" / "page_config.json", PAGE_CONFIG)
    expose = "--JupyterNotebookApp.expose_app_in_browser=True"
    with serve(folder, "notebook", *SERVER_OPTIONS, expose) as address:
        yield folder, address


@pytest.fixture
def table(server, page, request):
    """A table in the middle one of three cells."""
    folder, address = server
    file = write_notebook(folder / f"{request.node.name}.ipynb", "above = 1", table_cell(), "")
    page.goto(f"{address}/notebooks/{file.name}?token={TOKEN}")
    expect(page.locator(".jp-Cell")).to_have_count(3, timeout=60_000)
    page.evaluate(KERNEL_READY)
    page.locator(".jp-Cell .cm-content").nth(1).press("Control+Enter")
    return table_on(page)


def test_play_by_hand_and_from_cells_and_the_theme(page, table):
    def run(code):
        editor = page.locator(".jp-Cell .cm-content").last
        editor.fill(code)
        editor.press("Control+Enter")

    play_by_hand_and_from_python(table, run)

    expect_theme(table, "light")
    page.evaluate(
        "jupyterapp.commands.execute('apputils:change-theme', { theme: 'JupyterLab Dark' })"
    )
    expect_theme(table, "dark")


def test_keys_in_the_table_leave_the_cells_alone(page, table):
    table.click_move("draw")
    before = page.evaluate(CELLS)

    for key, step in [("d", 2), ("d", 3), ("z", 2)]:
        page.keyboard.press(key)
        table.expect_step(step)
    for key in ["x", "a", "b", "m", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"]:
        page.keyboard.press(key)
        assert page.evaluate(CELLS) == before, key
    page.keyboard.type("dd")
    table.expect_step(4)
    assert page.evaluate(CELLS) == before

    # Outside the table, the same keys do act on the notebook.
    page.locator(".jp-InputPrompt").first.click()
    page.keyboard.press("b")
    expect(page.locator(".jp-Cell")).to_have_count(4)
