"""Voila. Its page has no cells to run, so buttons make Python's moves."""

import re
import shutil
import time
from pathlib import Path

import psutil
import pytest
from playwright.sync_api import expect

from tests.browser.harness.server import HOST, serve
from tests.browser.hosts.support import (
    ONE_MOVE,
    ROOT,
    TOKEN,
    TWO_MOVES,
    expect_theme,
    play_by_hand_and_from_python,
    table_on,
    write_notebook,
)
from tests.browser.players import table_cell
from tests.environments import installed_with

pytestmark = pytest.mark.release

OPTIONS = (f"--Voila.ip={HOST}", "--no-browser", f"--token={TOKEN}")
BUTTONS = f"""
import ipywidgets
for code in {(ONE_MOVE, TWO_MOVES)!r}:
    button = ipywidgets.Button(description=code)
    button.on_click(lambda button: exec(button.description))
    display(button)
"""


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    return installed_with("voila", tmp_path_factory.mktemp("voila"))


@pytest.fixture(scope="module")
def url(python, tmp_path_factory):
    folder = tmp_path_factory.mktemp("voila")
    file = write_notebook(folder / "table.ipynb", table_cell(), BUTTONS)
    with serve(folder, "voila", file.name, *OPTIONS, python=python) as address:
        yield f"{address}/?token={TOKEN}"


def test_play_by_hand_and_from_python(page, url):
    page.goto(url)
    table = table_on(page)

    expect_theme(table, "light")
    play_by_hand_and_from_python(table, lambda code: page.get_by_role("button", name=code).click())


def test_each_tab_of_the_example_keeps_its_own_game_over_a_reload(browser, python, tmp_path):
    shutil.copy(ROOT / "examples" / "game.ipynb", tmp_path)
    with (
        serve(tmp_path, "voila", "game.ipynb", *OPTIONS, python=python) as address,
        browser.new_context(viewport={"width": 1280, "height": 800}) as context,
    ):
        tabs = [context.new_page() for _ in range(3)]
        for draws, tab in enumerate(tabs[:2], 1):
            tab.goto(f"{address}/?token={TOKEN}")
            for control in (table_on(tab).pile("stock"), table_on(tab).button("Undo")):
                expect(control).to_be_in_viewport(ratio=1)
            for _ in range(draws):
                table_on(tab).click_move("draw")
            tab.wait_for_function(
                f"Object.values(sessionStorage).some(text => text.includes('\"step\": {draws}'))"
            )
        tabs[0].reload()
        tabs[2].goto(f"{address}/?token={TOKEN}")
        table_on(tabs[2])
        table_on(tabs[0]).click_move("draw")
        table_on(tabs[0]).button("Undo").click()
        for tab, step in [(tabs[2], 2), (tabs[0], 1)]:
            table_on(tab).button("Resume your last game").click()
            table_on(tab).expect_step(step)


def test_the_manuals_command_ends_the_kernel_of_a_page_that_was_left(page, python, tmp_path):
    [command] = re.findall(r"^voila .*", (ROOT / "docs/hosts.md").read_text("utf-8"), re.MULTILINE)
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    in_a_hurry = re.sub(r"=\d+", "=3", command).split()
    with serve(tmp_path, *in_a_hurry, *OPTIONS, python=python) as address:
        for _ in range(2):
            page.goto(f"{address}/?token={TOKEN}")
            table_on(page).click_move("draw")
        deadline = time.monotonic() + 60
        while kernels_in(tmp_path) > 1:
            assert time.monotonic() < deadline
            page.wait_for_timeout(500)
        page.wait_for_timeout(7000)  # An open page keeps its kernel, however idle it is.
        table_on(page).click_move("draw")


def kernels_in(folder):
    started = [child.as_dict(["cmdline", "cwd"]) for child in psutil.Process().children(True)]
    kernels = [child for child in started if "ipykernel_launcher" in (child["cmdline"] or ())]
    return sum(Path(kernel["cwd"] or "").is_relative_to(folder) for kernel in kernels)


def test_the_dark_theme_is_followed(page, url):
    page.goto(f"{url}&theme=dark")

    expect_theme(table_on(page), "dark")
