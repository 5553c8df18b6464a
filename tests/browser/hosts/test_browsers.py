"""A short game in JupyterLab, in Firefox and in WebKit."""

import shutil

import pytest

from tests.browser.harness.drivers import firefox, webkit
from tests.browser.harness.lab import lab_server
from tests.browser.hosts.support import write_notebook
from tests.browser.players import table_cell

pytestmark = pytest.mark.release

ENTER = "\ue007"
RUN = """(async () => {
    await jupyterapp.restored;
    const panel = await jupyterapp.commands.execute("docmanager:open", { path: "game.ipynb" });
    await panel.sessionContext.ready;
    await panel.sessionContext.session.kernel.info;
    await jupyterapp.commands.execute("notebook:run-cell");
})()"""
SHOW = """(async () => {
    for (let n = 0; n < 6; n++) await new Promise(requestAnimationFrame);
    document.querySelector(".cotillion").scrollIntoView({ block: "center" });
})()"""


@pytest.fixture(params=[(firefox, "firefox-esr"), (webkit, "WebKitWebDriver")], ids=lambda p: p[1])
def driver(request, tmp_path, tmp_path_factory):
    launch, program = request.param
    if not (executable := shutil.which(program)):
        pytest.skip(f"a browser's test did not run, because {program} was not found.")
    write_notebook(tmp_path / "game.ipynb", table_cell())
    with (
        lab_server(tmp_path) as (address, token),
        launch(executable, tmp_path_factory.mktemp("profile")) as driver,
    ):
        driver.go(f"{address}/lab?token={token}")
        driver.wait_for("window.jupyterapp")
        driver.evaluate(RUN)
        yield driver


def test_click_drag_keys_undo_and_hint(driver):
    def expect(step, selector=""):
        driver.wait_for(f"document.querySelector('.cotillion[data-step=\"{step}\"] {selector}')")

    expect(0, "[data-pile=t1]")
    driver.evaluate(SHOW)
    driver.point("[data-pile=t1]")
    expect(1, '[data-pile=f1][data-card="3S"]')
    driver.point("[data-pile=t3]", "[data-pile=f6]")
    expect(2, '[data-pile=f6][data-card="4H"]')
    driver.type("tdd")
    expect(5)
    driver.type(f"n{ENTER}")
    expect(6)
    driver.type("z")
    expect(5)
    driver.point(".ct-actions > button")
    expect(4)
    driver.point(".ct-actions > button:nth-of-type(3)")
    expect(4, "[data-hint=from]")

    driver.point(".ct-title")
    driver.point(".ct-games [type=text]")
    driver.type(f"85{ENTER}")
    driver.wait_for("document.querySelector('.ct-facts').textContent.endsWith('Seed 85')")
    assert driver.evaluate("jupyterapp.shell.currentWidget.content.widgets.length") == 1
