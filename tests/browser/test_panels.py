"""Every panel can be read, in every game and at every size."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from cotillion_widget import GAMES, Game
from tests.browser.players import PANELS, PLAY_OUT, table_cell
from tests.browser.test_fit import COVERED, overlap
from tests.marks import only_for_a_release

pytestmark = pytest.mark.slow

ILLEGIBLE = f"root => ({Path(__file__).with_name('legible.js').read_text('utf-8')})(root)"
WINDOWS = [(390, 664), (390, 844), (844, 390), (760, 900), (1100, 610), (1366, 650), (1920, 950)]
PLAYED = """
table.new_game({!r}, 123456790)
for _ in range(14):
    table.play(table.legal_moves[0])
table.annotate(2, "A comment that is long enough to take several lines. " * 3)
table.annotate(3, arrows="f3>f1 f2")
table.undo(9)
table.play(table.legal_moves[-1])
"""


@pytest.mark.parametrize(("width", "height"), only_for_a_release(WINDOWS, but=[(390, 664)]))
def test_no_text_is_cut_or_lies_on_other_text(lab, width, height):
    nb = lab.open(table_cell(), width=width, height=height)
    table, faults = nb.table(), {}
    for key, rules in GAMES.items():
        nb.value(f"exec({PLAYED.format(key)!r})")
        table.expect_game(rules.name)
        table.expect_step(6)
        for name in PANELS:
            if name == "Waste" and "waste" not in Game(rules).position.piles:
                continue
            panel = table.open(name)
            answer = {"Review": ".ct-graph", "Moves": "[role=treeitem]", "Statistics": "td"}
            panel.locator(answer.get(name, "strong")).first.wait_for(timeout=60_000)
            for fault in table.root.evaluate(ILLEGIBLE):
                faults.setdefault(fault, (key, name))
            table.button("Close").dispatch_event("click")
    assert faults == {}
    table.root.locator(".ct-title").evaluate("el => el.style.width = '30px'")
    assert f'"{rules.name}" is cut' in table.root.evaluate(ILLEGIBLE)


def test_the_comment_box_keeps_its_lines_in_a_low_window(lab):
    table = lab.open(table_cell(), width=390, height=360).table()
    assert table.open("Notes").locator("textarea").bounding_box()["height"] > 50


def test_the_choosers_fields_are_in_reach_on_a_phone(lab):
    table = lab.open(table_cell("klondike"), width=390, height=664).table()
    table.show()
    assert table.open("Games").locator(".ct-games > .ct-row").first.evaluate(COVERED) == []
    assert table.root.locator(".ct-foot").evaluate(COVERED) == []


@pytest.mark.parametrize(("width", "height"), [(390, 664), (1000, 760), (1366, 650)])
def test_no_panel_covers_the_card_that_the_review_names(lab, width, height):
    table = lab.open(table_cell(seed=10, then=PLAY_OUT), width=width, height=height).table()
    table.show()
    table.button("Where did I lose it?").first.click()
    expect(table.root.locator("[data-panel]")).to_contain_text("red line", timeout=60_000)
    table.root.get_by_role("button", name="Go to step").click()
    expect(card := table.root.locator("[data-hint=from]")).to_have_count(1)
    for panel in table.root.locator("[data-panel]").all():
        assert not overlap(panel, card)
        expect(panel.locator(".ct-graph")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(("width", "height"), [(390, 664), (1000, 760), (1366, 650)])
def test_all_of_a_puzzles_hidden_cards_are_in_sight(lab, width, height):
    cell = table_cell("klondike", 1, "table.draw(12)", puzzle="Find the win.")
    table = lab.open(cell, width=width, height=height).table()
    table.show()
    caption = table.root.locator(".ct-caption")
    expect(caption.get_by_role("img")).to_have_count(45)
    assert caption.evaluate("el => el.scrollHeight - el.clientHeight") <= 1
    assert table.root.evaluate(COVERED) == []
