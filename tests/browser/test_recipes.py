"""The recipes of docs/events.md, and the floating table, in JupyterLab."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from cotillion_widget import Game, hint
from tests.browser.harness import Table
from tests.browser.players import MARKUP, table_cell
from tests.manual import recipe

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]


def message(table):
    return table.root.locator(".ct-message")


def test_the_tutor_answers_each_move_and_leaves_the_record_alone(lab):
    nb, game = lab.open(recipe("A tutor")), Game(seed=1)
    table = nb.table()
    for move in ("t1>f1", "draw"):
        table.click_move(move)
        game.play(move)
        expect(message(table)).to_contain_text(game.position.describe(hint(game.position).move))
        expect(table.root.locator("[data-mark=green]")).to_have_count(1)
    expect(table.root.locator(".ct-caption [aria-live]")).to_contain_text("Green arrow from")
    assert nb.value("table.game.helped, table.comment, table.arrows") == [False, "", []]


def test_the_quiz_marks_a_click_or_enter_and_moves_nothing(lab):
    table = lab.open(recipe("A quiz")).table()
    table.pile("t2").click()
    expect(message(table)).to_have_text("Try another.")
    expect(table.root.locator("[data-mark=red]")).to_have_count(1)
    table.pile(hint(Game(seed=1)).move.source).press("Enter")
    expect(message(table)).to_have_text("The coach agrees.")
    expect(table.root.get_by_role("status")).to_have_text("")
    table.expect_step(0)


def test_the_dashboard_follows_the_dropdown_and_the_chooser(lab):
    nb = lab.open(recipe("A dashboard"))
    table, games = nb.table(), nb.page.locator(".widget-dropdown select")
    plot = nb.page.locator("img.widget-image")
    before = plot.get_attribute("src")
    games.select_option("Klondike")
    table.expect_game("Klondike")
    expect(plot).not_to_have_attribute("src", before)
    before = plot.get_attribute("src")
    table.open("Games").get_by_text("Contradance").click()
    table.button("Deal").click()
    expect(games).to_have_value("Contradance")
    expect(plot).not_to_have_attribute("src", before)


def test_the_race_is_all_in_view(lab):
    nb = lab.open(recipe("A race"), width=1366, height=650)
    you, expert = nb.table(0), nb.table(1)
    you.show()
    for table in (you, expert):
        expect(table.root).to_be_in_viewport(ratio=0.99)
        expect(table.button("Undo")).to_be_hidden()
        floor, felt = table.root.locator(".ct-floor").bounding_box(), table.root.bounding_box()
        assert felt["width"] - floor["width"] < 30
    you.click_move("draw")
    expect(expert.root).not_to_have_attribute("data-step", re.compile("^[01]$"))
    nb.page.keyboard.press("z")
    you.expect_step(0)


@pytest.mark.parametrize("source", ["manual", "lesson"])
def test_a_cell_is_seen_to_move_the_cards_of_a_small_table(lab, source):
    cells = json.loads((ROOT / "examples/02-script-it.ipynb").read_text("utf-8"))["cells"]
    [lesson] = ["".join(cell["source"]) for cell in cells if cell.get("id") == "events-moves"]
    code = lesson if source == "lesson" else recipe("Keeping the table in sight")
    nb = lab.open("from cotillion_widget import *", code, width=1366, height=650)
    expect(nb.table().root).to_have_attribute("data-step", re.compile("[4-9]"))
    expect(nb.table().root).to_be_in_viewport(ratio=0.99)
    expect(nb.page.locator(".cm-line").last).to_be_in_viewport()


def test_a_message_is_text_and_a_mark_shows_no_hidden_card(lab):
    hidden = "table.position['stock'][-1]"
    then = f"table.message = {MARKUP!r}; table.marks = {{{hidden}: 'red', 'c1': 'blue'}}"
    nb = lab.open(table_cell("klondike", then=then))
    table = nb.table()
    expect(message(table)).to_have_text(MARKUP)
    expect(table.root.locator("[data-mark]")).to_have_count(1)
    table.click_move("draw")
    expect(table.root.locator("[data-mark=red]")).to_have_count(1)
    assert nb.page.evaluate("window.ran") is None


def test_the_table_plays_in_a_floating_window_and_comes_back(lab):
    nb = lab.open(table_cell(), width=1366, height=650)
    table = nb.table()
    table.show()
    height = table.root.bounding_box()["height"]
    with nb.page.context.expect_page() as opened:
        table.button("Float").click()
    window = opened.value
    window.set_viewport_size({"width": 640, "height": 500})
    floating = Table(window.locator(".cotillion"))
    nb.run("table.play('3S')")
    floating.expect_card("f1", "3S")
    floating.show()
    expect(floating.root).to_be_in_viewport(ratio=0.99)
    floating.click_move("r2")
    floating.drag("t3", "f6")
    floating.expect_step(3)
    window.keyboard.press("z")
    floating.expect_step(2)
    floating.open("Moves").get_by_role("treeitem", name="The deal").click()
    floating.expect_step(0)
    nb.page.get_by_role("button", name="Bring it back").click()
    table.click_move("draw")
    assert table.heights()[-1] == height


def test_a_second_floating_table_sends_the_first_back(lab):
    nb = lab.open(table_cell(), table_cell("klondike"))
    nb.table(1).show()
    for _ in range(2):
        with nb.page.context.expect_page() as opened:
            nb.table().button("Float").click()
    Table(opened.value.locator(".cotillion")).expect_game("Klondike")
    nb.table().expect_game("Royal Cotillion")
    nb.table().click_move("t1")
