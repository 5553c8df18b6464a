"""A replay, with no kernel and no network."""

from html import escape

import pytest
from playwright.sync_api import expect

from cotillion_widget import CardTable, Game, replay
from tests.browser.hosts.support import table_on, write_notebook
from tests.browser.hosts.test_without_kernel import expect_pictures, jupyter, reopen
from tests.browser.players import MARKUP

pytestmark = pytest.mark.release

GAME = f"""
from cotillion_widget import *
game = Game("royal-cotillion", 1)
game.play("3S 3C  # abandoned\\ndraw")
game.goto(1)
game.play("4H draw draw")
game.annotate(2, {MARKUP!r}, ["t1>f1", "r2"])
game.headers["student"] = {MARKUP!r}
"""
NOTE_MOTION = """root => new MutationObserver(() => {
    window.moving = root.getAnimations({ subtree: true }).length;
}).observe(root, { attributeFilter: ["data-step"] })"""


def step_through(table):
    keys, caption = table.root.page.keyboard, table.root.locator(".ct-caption")
    table.expect_step(0)
    table.button("Redo").click()
    table.expect_card("f1", "3S")
    expect(table.root.locator(".ct-speech")).to_contain_text("3 of spades from space 1")
    keys.press("ArrowRight")
    expect(caption).to_contain_text(MARKUP)
    expect(caption).to_contain_text("Arrow from space 1 to foundation 1. Ring on reserve 2.")
    expect(table.root.locator(".ct-mark")).to_have_count(2)
    table.pile("stock").click()
    table.expect_message("This is a replay")
    keys.press("End")
    table.expect_step(4)
    table.open("Moves").get_by_role("treeitem", name="Line 1,").click()
    table.expect_step(3)
    table.expect_card("f3", "3C")
    table.root.get_by_role("treeitem", name="abandoned").click()
    expect(caption).to_have_text("abandoned")
    assert table.root.page.evaluate("window.ran") is None


def test_the_table_saves_a_replay_that_works_offline(lab, browser, tmp_path):
    nb = lab.open(f"{GAME}CardTable(game)")
    nb.table().open("Save")
    with nb.page.expect_download() as download:
        nb.table().button("Download a replay").click()
    download.value.save_as(file := tmp_path / download.value.suggested_filename)
    with browser.new_context(offline=True) as context:
        page = context.new_page()
        page.goto(file.as_uri())
        table_on(page).root.evaluate(NOTE_MOTION)
        page.keyboard.press("ArrowRight")
        page.wait_for_function("window.moving > 0")
        page.keyboard.press("Home")
        step_through(table_on(page))


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    file = write_notebook(tmp_path_factory.mktemp("replay") / "a.ipynb", f"{GAME}replay(game)")
    jupyter(file.parent, "nbconvert", "--execute", "--inplace", file.name)
    return file


@pytest.mark.parametrize("form", ["html", "slides"])
def test_it_survives_nbconvert(page, saved, form):
    jupyter(saved.parent, "nbconvert", f"--to={form}", saved.name)
    page.goto(saved.with_suffix(".html" if form == "html" else ".slides.html").as_uri())
    assert table_on(page).root.bounding_box()["height"] <= 510
    step_through(table_on(page))


def test_it_leaves_a_page_where_it_is_and_fits_a_frame_of_a_given_height(page, tmp_path):
    shown = replay(Game("klondike", 4))
    shown.save(tmp_path / "alone.html")
    frames = "<iframe src=alone.html width=900 height=400></iframe><iframe width=900 height=400"
    html = shown._repr_html_()
    article = f"<div style='height:600px'></div>{html}{frames} srcdoc='{escape(html)}'></iframe>"
    (tmp_path / "page.html").write_text(article, "utf-8")
    page.goto((tmp_path / "page.html").as_uri())
    table_on(page).heights(0.3)
    assert page.evaluate("scrollY") == 0
    for frame in page.frames[1:]:
        assert table_on(frame).heights(0.3)[-1] <= 400 - 16


def test_a_puzzles_replay_has_its_prompt_and_its_hidden_cards(page, tmp_path):
    table = CardTable("klondike", 4, puzzle="Win this.")
    table.draw()
    replay(table).save(file := tmp_path / "puzzle.html")
    page.goto(file.as_uri())
    caption = table_on(page).root.locator(".ct-caption")
    expect(caption).to_contain_text("Win this.")
    stock = caption.locator("p", has_text="Stock:").get_by_role("img")
    expect(stock).to_have_count(24)
    page.keyboard.press("ArrowRight")
    expect(stock).to_have_count(23)


def test_it_survives_in_a_trusted_notebook_and_is_a_picture_in_another(lab, saved):
    expect_pictures(reopen(lab, saved, trusted=False).page, 1)
    step_through(reopen(lab, saved, trusted=True).table())
