"""What is typed for a comment reaches its own step, and is never taken as keys."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness.hands import Mouse
from tests.browser.players import table_cell

pytestmark = pytest.mark.slow

COMMENTS = """[
    (game.goto(step), game.comment)[1]
    for game in [{}.copy()] for step in range(len(game.moves) + 1)
]"""


def expect_comments(nb, comments, game="table.game"):
    nb.expect_value(COMMENTS.format(game), comments)


@pytest.mark.parametrize("is_busy", [False, True])
def test_each_of_several_moves_gets_its_own_comment(lab, is_busy):
    nb = lab.open(table_cell(), width=1366, height=650, subshells=False)
    table, keys = nb.table(), nb.page.keyboard
    table.show()
    release = nb.hold() if is_busy else lambda: None
    for pile, words in [("t1", "try the three"), ("r2", "then hurry"), ("stock", "dry run")]:
        table.pile(pile).click()
        keys.press("c")
        keys.type(words)
    keys.press("Escape")
    table.button("New deal").click()
    release()
    nb.expect_value("table.seed != 1", True)
    table.expect_step(0)
    expect_comments(nb, ["", "try the three", "then hurry", "dry run"], "table.games[0]")
    keys.press("c")
    expect(table.root.get_by_label("Comment", exact=True)).to_have_value("")
    assert nb.value("table.seed != 1 and table.comment") == ""


def test_a_comment_that_was_typed_blind_is_shown_with_the_one_it_joined(lab):
    nb = lab.open(table_cell(then="table.play('3S  # Old.\\n3C')"), subshells=False)
    table, keys = nb.table(), nb.page.keyboard
    release = nb.hold()
    table.pile("stock").focus()
    keys.type("zcNew")
    release()
    expect(table.root.get_by_label("Comment", exact=True)).to_have_value("Old.\n\nNew")
    expect(table.root).to_contain_text("Comment on step 1")
    keys.type("er.")
    expect_comments(nb, ["", "Old.\n\nNewer.", ""])


def test_on_a_phone_a_hint_is_clear_of_a_comment_and_puts_the_pen_down(lab):
    cell = table_cell(then="table.comment = 'Think about this card first. ' * 4")
    nb = lab.open(cell, width=390, height=664, touch=True)
    table = nb.table()
    table.show()
    table.open("Notes").get_by_role("button", name="Draw an arrow").tap()
    table.button("Hint").tap()
    expect(table.root.locator(".ct-advice")).to_contain_text("reserve 2")
    Mouse(nb.page, is_finger=True).click(table.centre("r2"))
    table.expect_step(1)


def test_no_enter_in_a_comment_runs_the_cell(lab):
    nb = lab.open(table_cell())
    table, keys = nb.table(), nb.page.keyboard
    table.click_move("t1")
    for key in ("c", "a", "Shift+Enter", "b", "Control+Enter", "Alt+Enter", "c", "Escape"):
        keys.press(key)
    expect_comments(nb, ["", "a\nb\nc"])


def test_a_comment_outlasts_a_deletion_that_is_undone_and_a_reload_at_once(lab):
    nb = lab.open(table_cell(then="table.comment = 'Old'"))
    field, keys = nb.table().open("Notes").get_by_label("Comment"), nb.page.keyboard
    keys.press("Control+a")
    keys.press("Delete")
    expect_comments(nb, [""])
    keys.press("Control+z")
    expect(field).to_have_value("Old")
    nb.save()
    field.press("End")
    keys.type(" and new")
    nb.page.reload()
    nb.open()
    expect_comments(nb, ["Old and new"])


def test_typing_outlasts_a_cell_that_comments_switches_and_prunes(lab):
    nb = lab.open(table_cell(then="table.play('3S')"))
    table, keys = nb.table(), nb.page.keyboard
    table.open("Notes")
    keys.type("Mine")
    nb.value("[table.annotate(1, 'The cell\\'s.'), table.play('3C')]")
    table.expect_step(2)
    expect_comments(nb, ["", "The cell's.\n\nMine", ""])
    nb.value("[table.undo(), table.play('4H'), table.game.prune()]")
    keys.type(", all mine.")
    keys.press("Escape")
    expect_comments(nb, ["", "The cell's.\n\nMine, all mine.", ""])


def test_a_finger_draws_an_arrow_and_a_ring(lab):
    nb = lab.open(table_cell(), width=390, height=664, touch=True)
    table, finger = nb.table(), Mouse(nb.page, is_finger=True)
    table.show()
    for marks, piles in enumerate([("t2", "f1"), ("t1",)], 1):
        table.open("Notes").get_by_role("button", name="Draw an arrow").tap()
        finger.drag(*map(table.centre, piles))
        expect(table.root.locator(".ct-mark")).to_have_count(marks)
    finger.pause(0.5)
    assert nb.value("table.arrows, table.step") == [["t2>f1", "t1"], 0]
    expect(table.open("Moves")).to_contain_text("Arrow from space 2 to foundation 1. Ring on")
