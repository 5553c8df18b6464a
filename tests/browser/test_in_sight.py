"""Nothing hides the cards, and the table does not grow out of view."""

import pytest
from playwright.sync_api import expect

from tests.browser.players import table_cell
from tests.browser.test_fit import overlap
from tests.marks import only_for_a_release

pytestmark = pytest.mark.slow

WINDOWS = [(1280, 800), (390, 664), (844, 390), (1366, 650)]
IS_CUT_OFF = "el => el.scrollHeight > el.clientHeight + 1"


def open_table(lab, cell, width=1280, height=800):
    nb = lab.open(cell, width=width, height=height)
    if width == 1280:
        nb.open_sidebar()
    nb.table().show()
    return nb, nb.table()


@pytest.mark.parametrize(("width", "height"), only_for_a_release(WINDOWS, but=WINDOWS[:2]))
def test_no_words_and_no_panel_that_is_used_with_the_cards_cover_them(lab, width, height):
    nb, table = open_table(lab, table_cell(then="table.draw(3)"), width, height)
    floor, words = table.root.locator(".ct-floor"), table.root.locator(".ct-messages")
    lines = 5 if height > 400 else 3  # In a window as low as a phone on its side, more scroll.
    nb.value(rf"setattr(table, 'message', 'words\n' * {lines})")
    expect(words).to_contain_text("words")
    table.show()
    assert not overlap(words, floor)
    assert not words.evaluate(IS_CUT_OFF)
    for name in ("Moves", "Notes", "Review"):
        assert not overlap(table.open(name), floor), name
        assert table.pile("f1").bounding_box()["width"] > 20
        table.button("Close").click()


def test_the_cards_keep_still_between_short_messages_and_grow_back_after_a_long_one(lab):
    nb, table = open_table(lab, table_cell("klondike"))

    def floor_with(lines):
        text = "\n".join(["words"] * lines)
        nb.value(f"setattr(table, 'message', {text!r})")
        expect(table.root.locator(".ct-message")).to_have_text(text)
        table.show()
        return table.root.locator(".ct-floor").bounding_box()

    assert floor_with(2) == floor_with(0)
    assert floor_with(8)["height"] + 70 < floor_with(0)["height"]


def test_the_table_stays_in_view_when_it_grows_and_when_tab_comes_to_it(lab):
    nb, table = open_table(lab, "\n" * 30 + table_cell())
    scroll_to_its_foot = "root => root.scrollIntoView({ block: 'end' })"
    table.root.evaluate(scroll_to_its_foot)
    table.open("Games").get_by_text("Klondike").click()
    table.button("Deal").click()
    table.expect_game("Klondike")
    expect(table.button("Undo")).to_be_in_viewport(ratio=1)

    table.button("Menu").focus()
    table.root.evaluate("root => root.closest('.jp-WindowedPanel-outer').scrollBy(0, -300)")
    expect(table.button("Undo")).not_to_be_in_viewport()
    nb.page.keyboard.press("Tab")
    expect(table.button("Undo")).to_be_in_viewport(ratio=1)


def test_on_a_phone_a_puzzle_and_a_stuck_game_can_be_read(lab):
    nb, table = open_table(lab, table_cell("klondike", 7, puzzle="Win this."), 390, 664)
    for part in (".ct-caption", ".ct-messages"):
        assert not table.root.locator(part).evaluate(IS_CUT_OFF)
    assert table.pile("f1").bounding_box()["width"] > 30
    nb.run(
        "table.puzzle = ''\ntable.new_game('klondike', 2, draw=3)\n"
        "while not table.over: table.play(table.useful_moves[0])"
    )
    expect(table.root.locator(".ct-messages")).to_contain_text("No progress is possible.")
    expect(table.root.locator(".ct-outcome")).to_be_hidden()


def test_a_viewer_with_no_controls_is_told_that_the_picture_has_stopped(lab):
    cell = table_cell(then="table.draw(3)", view_only=True, controls=False)
    nb, table = open_table(lab, cell)
    table.pile("stock").press("ArrowLeft")
    expect(table.root.get_by_text("You are looking at step 2.")).to_be_visible()
    nb.value("table.draw()")
    table.button("Back to the game").click()
    table.expect_step(4)


def test_a_held_run_lifts_whole_and_the_keyboard_shows_among_its_targets(lab):
    nb, table = open_table(lab, table_cell("klondike", 7, "table.play('JH>c2')"))
    table.pile("c2").focus()
    for key in ("ArrowUp", "m"):
        nb.page.keyboard.press(key)
    expect(table.root.locator(".ct-card[data-held]")).to_have_count(2)
    nb.value("table.undo()")
    table.expect_step(0)
    table.pile("c4").press("m")
    nb.page.keyboard.press("n")
    expect(table.pile("c7")).to_have_css("outline-style", "solid")
    expect(table.pile("c2")).to_have_css("outline-style", "dashed")
