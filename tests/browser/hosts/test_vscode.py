"""VS Code's widget manager, in a frame like its own. VS Code itself does not run."""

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
from tests.browser.players import PANELS, table_cell
from tests.browser.test_far_kernel import BUSY_AS_THE_SCRIPT_LOADS

pytestmark = pytest.mark.release

HERE = Path(__file__).parent
NODE_MODULES = HERE.parents[2] / "node_modules"
MANAGER = NODE_MODULES / "@vscode/jupyter-ipywidgets8/dist/ipywidgets.js"
OPAQUE = re.compile(r"^rgb\(")  # Any transparency computes to rgba().
# Playwright puts no time limit on a script.
RUN_CELL = """code => Promise.race([
    runCell(code),
    new Promise((_, reject) =>
        setTimeout(() => reject(new Error(`Waited 180 s for ${awaited}`)), 180_000)),
])"""
PARTIAL_OPENING = """
del CardTable.send_state
class Partial(CardTable):
    def get_state(self, key=None, **options):
        return super().get_state(key, **options) | ({} if key else {"_frame": ""})
Partial()
"""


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


def open_frame(page, url):
    """Open a notebook whose outputs are in a tall frame on another origin, clipped to 510 px."""
    page.set_viewport_size({"width": 1366, "height": 650})
    page.goto(url.replace("vscode.html", "clipped.html").replace(HOST, "localhost"))
    page.locator("iframe").evaluate("(frame, url) => frame.src = url", url)
    page.frame_locator("iframe").locator("main").wait_for(state="attached")
    page.frames[1].wait_for_function("window.runCell !== undefined")
    return page.frames[1]


@pytest.fixture
def frame(page, url):
    """An uncaught error in the page fails the test."""
    errors = []
    page.on("pageerror", lambda error: errors.append(error.stack or error.message))
    yield open_frame(page, url)
    assert not errors, "\n\n".join(errors)


@pytest.fixture
def table(frame):
    frame.evaluate(RUN_CELL, table_cell())
    table_on(frame).show()
    return table_on(frame)


def test_play_by_hand_and_from_cells_with_no_remote_request(frame, table, remote_requests):
    play_by_hand_and_from_python(table, lambda code: frame.evaluate(RUN_CELL, code))
    assert remote_requests == []


def test_the_opening_state_is_enough_to_draw_and_a_partial_one_is_mended(frame):
    mute = "from cotillion_widget import *; CardTable.send_state = lambda *_: None\n"
    frame.evaluate(RUN_CELL, mute + table_cell())
    table_on(frame).expect_card("t1", "3S")
    frame.evaluate(RUN_CELL, PARTIAL_OPENING)
    expect(frame.locator(".cotillion [data-pile=stock]")).to_have_count(2)


def test_every_kind_of_theme_is_followed_with_no_white_round_the_table(frame, table):
    for kind, theme in [
        ("vscode-dark", "dark"),
        ("vscode-light", "light"),
        ("vscode-high-contrast", "dark"),
        ("vscode-high-contrast-light", "light"),
    ]:
        frame.evaluate("kind => document.body.dataset.vscodeThemeKind = kind", kind)
        expect_theme(table, theme)
        expect(table.root).to_have_css("background-color", OPAQUE)
    expect(frame.locator("main")).to_have_css("background-color", "rgba(0, 0, 0, 0)")


def test_only_the_keys_that_the_table_leaves_alone_reach_the_page(page, frame, table):
    table.click_move("draw")
    for key, step in [("t", 2), ("d", 3), ("z", 2)]:
        page.keyboard.press(key)
        table.expect_step(step)
    for key in ["x", "a", "b", "m", "Escape", "ArrowUp", "ArrowDown", "Enter"]:
        page.keyboard.press(key)
    assert frame.evaluate("keysSeen") == []
    for chord in ["Control+s", "Control+p", "F1"]:
        page.keyboard.press(chord)
    assert {"keydown s", "keydown p", "keydown F1"} <= set(frame.evaluate("keysSeen"))


def test_no_part_of_alt_enter_in_a_comment_reaches_the_menu_bar(page, frame, table):
    table.open("Notes")
    page.keyboard.press("Alt+Enter")
    assert frame.evaluate("keysSeen") == []


def test_a_table_that_loads_on_a_busy_page_still_hears_python(page, url):
    """anywidget's own error shows that the page was busy for long enough."""
    frame, errors = open_frame(page, url), []
    page.on("pageerror", lambda error: errors.append(error.message))
    frame.evaluate(BUSY_AS_THE_SCRIPT_LOADS)
    frame.evaluate(RUN_CELL, table_cell())
    play_by_hand_and_from_python(table_on(frame), lambda code: frame.evaluate(RUN_CELL, code))
    assert set(errors) == {"[anywidget] Failed to initialize model."}


def test_the_table_shows_whether_it_has_the_keys_and_teaches_a_harmless_draw(page, table):
    def signs():
        return table.root.evaluate("""root => [root, root.querySelector(".ct-messages")]
            .map(el => getComputedStyle(el, "::after").content != "none")""")

    assert signs() == [False, False]
    table.click_move("draw")
    page.keyboard.press("t")
    assert signs() == [True, False]
    page.get_by_label("Another tab").click()
    assert signs() == [False, True]
    keys = table.open("Help").locator("kbd").all_inner_texts()
    assert signs() == [True, False]
    assert "T" in keys
    assert "D" not in keys


def test_the_table_and_its_panels_fit_what_shows_of_the_frame(page, frame, table):
    for visible in (510, 330):
        page.locator("div").evaluate("(el, height) => el.style.height = `${height}px`", visible)
        frame.wait_for_function(
            "most => Math.abs(most - 15 - document.querySelector('.cotillion').offsetHeight) <= 15",
            arg=visible,
        )
        for name in PANELS:
            box = table.open(name).bounding_box()
            assert 0 <= box["y"] < box["y"] + box["height"] <= visible + 8, name
            table.button("Close").click()
    expect(table.button("Full screen")).to_be_hidden()
    expect(table.button("Float")).to_be_hidden()


def test_another_notebook_gets_the_display_choices(page, url):
    """With no frame: VS Code gives its own frame storage, which Chromium denies a stranger's."""

    def open_notebook():
        page.goto(url)
        page.evaluate(RUN_CELL, table_cell())
        return table_on(page)

    open_notebook().open("Options").get_by_label("Four-colour deck").check()
    expect(open_notebook().root).to_have_attribute("data-show", re.compile("four_colour"))


@pytest.mark.parametrize(("shown", "height"), [("CardTable()", 502), ("replay(Game())", 480)])
def test_the_size_settles_though_each_output_is_clipped_to_its_last_height(frame, shown, height):
    frame.evaluate(RUN_CELL, f"from cotillion_widget import *\n{shown}")
    table = table_on(frame)
    table.expect_size_to_settle()
    frame.evaluate(RUN_CELL, "CardTable('klondike')")
    assert table.heights() == [height]
