"""Notes, puzzles and view-only tables, in JupyterLab."""

from playwright.sync_api import expect

from tests.browser.players import MARKUP, table_cell

PUZZLE = """
from cotillion_widget import *
from cotillion_widget.course import endgame
start = endgame("contradance", f9="JS", f10="9S", waste="QS", stock="TS QS JS")
table = CardTable(start, puzzle="<i>Find</i> the only win")
table
"""


def test_notes_are_made_by_mouse_and_keyboard_and_show_as_text(lab):
    nb = lab.open(table_cell(then="table.draw(3)"), width=1366, height=650)
    table, mouse, keys = nb.table(), nb.page.mouse, nb.page.keyboard
    table.show()
    marks = table.root.locator(".ct-mark")
    mouse.move(*table.centre("t1"))
    mouse.down(button="right")
    mouse.move(*table.centre("f1"), steps=3)
    mouse.up(button="right")
    table.pile("r2").click(button="right")
    table.pile("t1").focus()
    for key in ("a", "ArrowRight", "a", "a", "Escape", "c"):
        keys.press(key)
    keys.type(MARKUP)
    expect(table.root.locator(".ct-caption")).to_contain_text(MARKUP)
    expect(marks).to_have_count(3)
    assert nb.value("table.arrows, table.comment") == [["t1>f1", "r2", "t1>t2"], MARKUP]

    keys.type("!")
    table.click_move("draw")
    expect(marks).to_have_count(0)
    expect(table.root.get_by_label("Comment")).to_have_value("")
    table.open("Moves").get_by_text(f"{MARKUP}!").click()
    table.expect_step(3)
    table.button("Hint").click()
    expect(table.root.locator(".ct-arrow > *")).to_have_count(4)
    expect(table.root.locator("img, script")).to_have_count(0)


def test_a_puzzle_shows_every_card_offers_no_help_and_says_when_it_is_solved(lab):
    table = lab.open(PUZZLE, width=1366, height=650).table()
    caption = table.root.locator(".ct-caption")
    expect(caption).to_contain_text("<i>Find</i> the only win")
    expect(caption.get_by_role("img")).to_have_count(4)
    table.button("Menu").click()
    for name in ("Hint", "New deal", "Coach", "Review"):
        expect(table.button(name)).to_be_hidden()
    for step, pile in enumerate(["stock", "stock", "waste", "stock", *["waste"] * 3], 1):
        table.pile(pile).press("Enter")
        table.expect_step(step)
    expect(table.root.get_by_text("Solved!")).to_be_visible()
    expect(table.button("Deal another")).to_be_hidden()


def test_a_viewer_steps_through_history_and_the_game_stays(lab):
    then = "table.play('3S 3C  # old'); table.undo(); table.play('4H draw draw')"
    nb = lab.open(table_cell(then=then, view_only=True), width=1366, height=650)
    table = nb.table()
    table.button("Undo").click()
    for _ in range(2):
        nb.page.keyboard.press("ArrowLeft")
    table.expect_step(1)
    table.expect_card("t3", "4H")
    table.open("Moves").get_by_role("treeitem", name="Line 1,").click()
    expect(table.root.locator(".ct-caption")).to_have_text("old")
    assert nb.value("table.step, table.game.line") == [4, 1]
    nb.value("table.draw()")
    table.expect_step(2)
    table.button("Back to the game").click()
    table.expect_step(5)


def test_a_comment_is_about_the_move_just_made_and_stays_whole_if_a_cell_moves_on(lab):
    nb = lab.open(table_cell(), width=1366, height=650)
    table, keys = nb.table(), nb.page.keyboard
    release = nb.hold()
    table.pile("stock").press("Enter")
    keys.type("cfirst")
    release()
    nb.wait()
    expect(table.root.locator(".ct-caption")).to_have_text("first")
    nb.value("table.draw()")
    table.expect_step(2)
    keys.type(" and last")
    table.button("Undo").click()
    expect(table.root.locator(".ct-caption")).to_have_text("first and last")
    assert nb.value("table.step, table.game.to_json().count('comment')") == [1, 1]
