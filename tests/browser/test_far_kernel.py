"""A card moves before Python answers, and a table that loads on a busy page hears Python."""

import pytest
from playwright.sync_api import expect

from cotillion_widget import Game
from tests.browser.harness.delay import hold_messages, release_messages
from tests.browser.players import table_cell

pytestmark = pytest.mark.slow

BUSY_AS_THE_SCRIPT_LOADS = """() => {
    const create = URL.createObjectURL;
    URL.createObjectURL = blob => {
        URL.createObjectURL = create;
        for (const end = performance.now() + 2500; performance.now() < end; );
        return create(blob);
    };
}"""


def expect_no_card(table, pile):
    expect(table.root.locator(f"[data-pile={pile}]:not([data-card])")).to_have_count(1)


def test_a_draw_a_click_and_its_refill_move_before_python_answers(lab):
    nb = lab.open(table_cell())
    table = nb.table()
    table.click_move("draw")
    hold_messages(nb.page)
    table.pile("t1").click()
    table.expect_card("f1", "3S")
    table.expect_card("t1", "KD")
    table.pile("stock").click()
    expect(table.face("waste", "drawn")).to_be_visible()
    expect_no_card(table, "waste")
    assert table.step == 1
    table.pile("waste").click()
    table.expect_message("That card has yet to be turned up.")
    release_messages(nb.page)
    table.expect_step(3)
    table.expect_card("waste", "8H")
    expect(table.root.locator(".ct-speech")).to_contain_text("8 of hearts")
    assert nb.value("table.moves") == ["draw", "t1>f1", "draw"]


def test_a_drop_and_a_key_move_at_once_and_a_disturbed_move_waits_its_turn(lab):
    nb = lab.open(table_cell("freecell", 1))
    table = nb.table()
    table.show()
    hold_messages(nb.page)
    table.drag("c6", "t4")
    table.expect_card("t4", "3D")
    table.pile("c1").press("Enter")
    table.expect_card("t1", "6S")
    table.pile("c6").press("Enter")
    table.expect_card("c6", "2C")
    release_messages(nb.page)
    table.expect_step(3)
    assert nb.value("table.moves") == ["c6>t4", "c1>t1", "c6>t2"]


def test_a_deal_to_the_columns_is_face_down_until_python_names_it(lab):
    nb, game = lab.open(table_cell("spider", 1)), Game("spider", 1)
    table = nb.table()
    hold_messages(nb.page)
    table.pile("stock").click()
    expect(table.root.locator('.ct-stack > [data-face="drawn"]')).to_have_count(10)
    release_messages(nb.page)
    game.draw()
    table.expect_card("c10", game.position["c10"][-1])
    expect(table.root.locator('[data-face="drawn"]')).to_have_count(0)


def test_a_card_goes_back_if_a_cell_has_moved_meanwhile(lab):
    nb = lab.open(table_cell(), subshells=False)
    table = nb.table()
    release = nb.hold(then="table.draw()")
    table.pile("t1").click()
    table.expect_card("f1", "3S")
    release()
    table.expect_message("The game changed before that arrived")
    table.expect_card("t1", "3S")
    table.expect_card("f1", "AS")


def test_a_table_hears_python_though_the_page_was_busy_as_it_loaded(lab):
    nb = lab.open("import cotillion_widget")
    nb.page.evaluate(BUSY_AS_THE_SCRIPT_LOADS)
    nb.run(table_cell())
    table = nb.table()
    table.click_move("draw")
    nb.run("table.play('3S')")
    table.expect_card("f1", "3S")
