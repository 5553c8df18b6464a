"""VS Code's widget manager, on a bare page with a real kernel. VS Code itself does not run."""

import re
import shutil
import subprocess
from importlib.metadata import files
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.harness.server import HOST, serve
from tests.browser.hosts.support import (
    SERVER_OPTIONS,
    TOKEN,
    expect_theme,
    play_by_hand_and_from_python,
    table_on,
)
from tests.browser.players import table_cell

HERE = Path(__file__).parent
NODE_MODULES = HERE.parents[2] / "node_modules"
MANAGER = NODE_MODULES / "@vscode/jupyter-ipywidgets8/dist/ipywidgets.js"
OPAQUE = re.compile(r"^rgb\(")  # Any transparency computes to rgba().
# Playwright puts no time limit on a script.
RUN_CELL = """code => Promise.race([
    runCell(code),
    new Promise((_, reject) => setTimeout(reject, 60_000, new Error("The cell took over 60 s"))),
])"""


def build_page(folder):
    """Gather the manager, and the copy of anywidget that VS Code finds beside the kernel."""
    anywidget = next(f for f in files("anywidget") if f.match("nbextensions/anywidget/index.js"))
    shutil.copy(anywidget.locate(), folder / "anywidget.js")
    for file in (MANAGER, NODE_MODULES / "requirejs/require.js", *HERE.glob("*.html")):
        shutil.copy(file, folder)
    esbuild = shutil.which("esbuild", path=NODE_MODULES / ".bin")
    options = ("--bundle", "--format=esm", f"--outdir={folder}", "--log-level=error")
    subprocess.run([esbuild, HERE / "vscode.js", *options], check=True)


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    if not MANAGER.exists():
        pytest.skip("the VS Code tests did not run, because they need `npm ci` first.")
    folder = tmp_path_factory.mktemp("vscode")
    static = tmp_path_factory.mktemp("vscode-page")
    build_page(static)
    paths = f"--ServerApp.extra_static_paths={static}"
    framed = (
        "--ServerApp.tornado_settings={'headers': {'Content-Security-Policy': 'frame-ancestors *'}}"
    )
    with serve(folder, "jupyter_server", *SERVER_OPTIONS, paths, framed) as address:
        yield f"{address}/static/vscode.html?token={TOKEN}"


@pytest.fixture
def table(page, url):
    """An uncaught error in the page fails the test."""
    errors = []
    page.on("pageerror", lambda error: errors.append(error.stack or error.message))
    page.goto(url)
    page.evaluate(RUN_CELL, table_cell())
    yield table_on(page)
    assert not errors, "\n\n".join(errors)


def test_play_by_hand_and_from_cells_with_no_remote_request(page, table, remote_requests):
    play_by_hand_and_from_python(table, lambda code: page.evaluate(RUN_CELL, code))

    assert remote_requests == []


def test_every_kind_of_theme_is_followed_on_an_opaque_background(page, table):
    for kind, theme in [
        ("vscode-dark", "dark"),
        ("vscode-light", "light"),
        ("vscode-high-contrast", "dark"),
        ("vscode-high-contrast-light", "light"),
    ]:
        page.evaluate("kind => document.body.dataset.vscodeThemeKind = kind", kind)
        expect_theme(table, theme)
        expect(table.root).to_have_css("background-color", OPAQUE)


def test_keys_in_the_table_do_not_reach_the_page(page, table):
    table.click_move("draw")

    for key, step in [("d", 2), ("d", 3), ("z", 2)]:
        page.keyboard.press(key)
        table.expect_step(step)
    for key in ["x", "a", "b", "m", "Escape", "ArrowUp", "ArrowDown", "Enter"]:
        page.keyboard.press(key)
    assert page.evaluate("keysSeen") == []

    page.evaluate("document.activeElement.blur()")
    page.keyboard.press("x")
    assert page.evaluate("keysSeen") == ["keydown x", "keyup x"]


def test_the_table_fits_what_shows_of_a_tall_frame_on_another_origin(page, url):
    page.set_viewport_size({"width": 1366, "height": 650})
    page.goto(url.replace("vscode.html", "clipped.html").replace(HOST, "localhost"))
    page.locator("iframe").evaluate("(frame, url) => frame.src = url", url)
    page.frame_locator("iframe").locator("main").wait_for(state="attached")
    frame = page.frames[1]
    frame.wait_for_function("window.runCell !== undefined")
    frame.evaluate(RUN_CELL, table_cell())
    table = table_on(frame)
    for visible in (510, 330):
        page.locator("div").evaluate("(el, height) => el.style.height = `${height}px`", visible)
        frame.wait_for_function(
            "most => Math.abs(most - 15 - document.querySelector('.cotillion').offsetHeight) <= 15",
            arg=visible,
        )
        assert table.open("Help").bounding_box()["height"] < visible
        table.button("Close").click()
    expect(table.button("Full screen")).to_be_hidden()
