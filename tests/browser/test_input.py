"""Mouse, touch, keyboard and screen reader."""

import pytest
from playwright.sync_api import expect

from cotillion_widget import Game
from tests.browser.harness.table import pile_to_click
from tests.browser.players import PLAY_OUT, greedy_line, table_cell

pytestmark = pytest.mark.slow


@pytest.mark.release
def test_a_game_is_won_by_keyboard_alone(lab):
    nb = lab.open(table_cell())
    table, keys = nb.table(), nb.page.keyboard
    focus = table.root.locator(":focus")
    table.button("Menu").focus()
    keys.press("Tab")
    expect(table.pile("stock")).to_be_focused()
    for step, move in enumerate(greedy_line(Game(seed=1)), 1):
        if move == "draw":
            keys.press("d")
        else:
            for _ in range(21):
                if focus.get_attribute("data-pile") != pile_to_click(move):
                    keys.press("n")
                else:
                    break
            keys.press("Enter")
        table.expect_step(step)
    table.expect_status("won")


def test_a_game_is_won_by_touch_on_a_phone(lab):
    nb = lab.open(table_cell(), width=390, touch=True)
    table = nb.table()
    piles = list(map(pile_to_click, greedy_line(Game(seed=1))))
    for step, pile in enumerate(piles):
        if pile == piles[step - 1] != "stock":
            nb.page.wait_for_timeout(350)  # Or it would be a double tap, which plays one card.
        table.pile(pile).tap()
        table.expect_step(step + 1)
    table.expect_status("won")


def test_keys_play_and_leave_the_notebook_alone(lab):
    nb = lab.open(table_cell(), "kept = 1")
    table, keys = nb.table(), nb.page.keyboard
    cells = nb.page.locator(".jp-Cell").all_inner_texts()
    table.click_move("t1")
    for key, pile in [("ArrowRight", "t2"), ("ArrowDown", "t6"), ("ArrowUp", "t2")]:
        keys.press(key)
        expect(table.pile(pile)).to_be_focused()
    keys.type("ddxabm")
    table.expect_step(3)
    for key, step in [("z", 2), ("Control+z", 1), ("y", 2), ("Home", 0), ("End", 3)]:
        keys.press(key)
        table.expect_step(step)
    expect(table.pile("t2")).to_be_focused()
    assert nb.page.locator(".jp-CodeCell").count() == len(cells)
    assert nb.page.locator(".jp-Cell").last.inner_text() == cells[-1]


def test_a_drag_or_the_keyboard_picks_the_foundation(lab):
    nb = lab.open(table_cell("contradance", 85, "table.draw_until_fit()"))
    table, keys = nb.table(), nb.page.keyboard
    step, other = table.step, nb.value("table.legal_moves[1].target")
    table.drag("waste", other)
    table.expect_step(step + 1)
    assert nb.value("table.moves[-1]") == f"waste>{other}"
    table.button("Undo").click()
    table.expect_step(step)
    table.pile("waste").focus()
    keys.type("mn")
    keys.press("Enter")
    table.expect_step(step + 1)
    assert nb.value("table.game.lines") == [["draw"] * step + [f"waste>{other}"]]


def test_a_finger_drags_a_card(lab):
    nb = lab.open(table_cell(), width=390, touch=True)
    table, browser = nb.table(), nb.page.context.new_cdp_session(nb.page)
    (x0, y0), (x1, y1) = table.centre("t1"), table.centre("f1")
    for kind, part in [("touchStart", 0), ("touchMove", 0.5), ("touchMove", 1)]:
        point = {"x": x0 + (x1 - x0) * part, "y": y0 + (y1 - y0) * part}
        browser.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    browser.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    table.expect_card("f1", "3S")


def test_an_illegal_try_gets_a_reason_and_the_card_goes_back(lab):
    nb = lab.open(table_cell())
    table = nb.table()
    table.pile("t2").click()
    table.expect_message("The club foundations need the 3 and the 4.")
    table.drag("t1", "f5")
    table.expect_message("That foundation needs the 4 of spades.")
    expect(table.face("t1", "3S")).to_have_css("transform", "none")
    table.face("r2", "7C").click(position={"x": 20, "y": 10})
    table.expect_message("The 7 of clubs is covered by the 3 of clubs.")
    assert nb.value("table.moves") == []


def test_clicking_a_foundation_fetches_its_card(lab):
    table = lab.open(table_cell()).table()
    table.pile("f3").click()
    table.expect_card("f3", "3C")
    table.pile("f2").click()
    table.expect_message("needs the 3 of hearts")


def test_the_hosts_menu_stays_shut_over_the_cards(lab):
    nb = lab.open(table_cell())
    nb.table().pile("t2").click(button="right")
    nb.table().click_move("draw")
    expect(nb.page.locator(".lm-Menu")).to_have_count(0)


def test_a_screen_reader_gets_cards_places_and_moves(lab):
    nb = lab.open(table_cell())
    table = nb.table()
    live = table.root.locator(".ct-speech[aria-live]")
    expect(
        table.button("Reserve 2: 3 of clubs, playable, on 7 of clubs, on 9 of diamonds")
    ).to_be_visible()
    expect(
        table.button("Foundation 1: ace of spades, needs the 3 of spades, 1 of 13")
    ).to_be_visible()
    table.click_move("t1")
    expect(live).to_have_text(
        "3 of spades from space 1 to foundation 1. Space 1 now shows the king of diamonds."
    )
    nb.value("table.draw()")
    expect(live).to_have_text("Draw the 8 of hearts.")
    nb.value("table.undo()")
    expect(live).to_have_text("Undone: Draw the 8 of hearts.")
    expect(table.pile("t1")).to_be_focused()
    nb.value("table.new_game('contradance')")
    expect(table.pile("stock")).to_be_focused()


def test_draw_until_a_card_fits_and_finish_are_ordinary_steps(lab):
    game = Game("contradance", 85)
    game.draw_until_fit()
    nb = lab.open(table_cell("contradance", 85))
    table = nb.table()
    expect(table.button("Finish")).to_be_hidden()
    table.button("Draw until a card fits").click()
    table.expect_step(game.step)
    table.button("Undo").click()
    table.expect_step(game.step - 1)

    nb.run(f"table.new_game('royal-cotillion', 1)\n{PLAY_OUT}\ntable.undo(9)\ntable.game.prune()")
    table.button("Finish").click()
    table.expect_status("won")
    table.expect_step(len(greedy_line(Game(seed=1))))
