"""What is left of a table when the Python that made it has gone."""

import re
import shutil
import subprocess
import sys

import nbformat
import pytest
from playwright.sync_api import expect

from tests.browser.harness.server import private_environment
from tests.browser.hosts.support import write_notebook
from tests.browser.players import table_cell

pytestmark = pytest.mark.release

PICTURE = 'img[src^="data:image/svg+xml"]'


def jupyter(folder, *command):
    environment = private_environment(folder)
    subprocess.run(
        [sys.executable, "-m", "jupyter", *command],
        cwd=folder,
        env=environment,
        check=True,
        timeout=120,
    )


def expect_pictures(page, count):
    pictures = page.locator(PICTURE)
    expect(pictures).to_have_count(count)
    for picture in pictures.all():
        expect(picture).to_be_visible()
        expect(picture).to_have_attribute("alt", re.compile("Royal Cotillion"))
        picture.evaluate("image => image.decode()")


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    """A notebook that showed a CardTable and a Game, saved with its widget state."""
    folder = tmp_path_factory.mktemp("saved")
    file = write_notebook(folder / "saved.ipynb", table_cell(then="table.draw(3)"), "table.game")
    jupyter(folder, "nbconvert", "--execute", "--inplace", file.name)
    return file


def reopen(lab, saved, *, trusted):
    """Open a copy in JupyterLab, with a new kernel that knows nothing of its table."""
    nb = lab.open(height=1600)
    nb.close()
    shutil.copy(saved, nb.path)
    if trusted:
        jupyter(lab.folder, "trust", nb.path.name)
    nb.open()
    return nb


def test_an_untrusted_notebook_shows_pictures_of_a_table_and_a_game(lab, saved):
    nb = reopen(lab, saved, trusted=False)

    expect_pictures(nb.page, 2)
    expect(nb.page.locator(".cotillion")).to_have_count(0)


def test_a_table_from_saved_widget_state_says_that_python_is_gone(lab, saved):
    nb = reopen(lab, saved, trusted=True)
    table = nb.table()
    table.expect_step(3)

    table.pile("stock").click()

    expect(table.root.get_by_role("status")).to_contain_text(
        re.compile("Disconnected from Python|Waiting for Python")
    )
    table.expect_step(3)
    expect_pictures(nb.page, 1)


def test_without_widget_state_only_the_picture_of_the_game_lasts(lab, saved, tmp_path):
    notebook = nbformat.read(saved, as_version=4)
    del notebook.metadata["widgets"]
    nbformat.write(notebook, tmp_path / saved.name)

    nb = reopen(lab, tmp_path / saved.name, trusted=True)

    expect(nb.page.get_by_text("Error displaying widget: model not found")).to_be_visible()
    expect_pictures(nb.page, 1)


def test_nbconvert_without_widget_state_gives_a_page_of_pictures(page, tmp_path):
    file = write_notebook(tmp_path / "game.ipynb", table_cell(), "table.game")
    no_state = "--ExecutePreprocessor.store_widget_state=False"
    jupyter(tmp_path, "nbconvert", "--to=html", "--execute", no_state, file.name)

    page.goto(file.with_suffix(".html").as_uri())

    expect_pictures(page, 2)
