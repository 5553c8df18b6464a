"""Gestures that miss their mark, or come in an odd order, do what a player would expect."""

import pytest
from playwright.sync_api import expect

from cotillion_widget import Game, solve
from tests.browser.players import table_cell

pytestmark = pytest.mark.slow

NOTE_SPACE = """() => addEventListener(
    "keydown", event => setTimeout(() => window.wouldScroll = !event.defaultPrevented), true)"""


def test_a_first_arrow_or_a_click_on_bare_felt_gives_the_table_the_keys(lab):
    nb = lab.open(table_cell("klondike", 4), width=1366, height=650)
    table, mouse = nb.table(), nb.page.mouse
    table.show()
    mouse.move(*table.centre("c1"))
    mouse.down(button="right")
    mouse.move(*table.centre("c3"), steps=3)
    mouse.up(button="right")
    nb.page.keyboard.press("t")
    table.expect_step(1)

    x, y = table.centre("c1")
    mouse.click(x, y + 250)
    nb.page.evaluate(NOTE_SPACE)
    nb.page.keyboard.press("Space")
    nb.page.wait_for_function("window.wouldScroll === false")


def test_a_card_that_is_dropped_off_the_table_goes_back(lab):
    nb = lab.open(table_cell("freecell", 1), width=1366, height=800)
    table, mouse = nb.table(), nb.page.mouse
    table.show()
    felt = table.root.locator(".ct-felt").bounding_box()
    x, y = table.centre("c8")
    # The 9 of clubs does not fit the 10, so a drop that counted would be refused in words.
    for below, is_refused in ((felt["y"] + felt["height"] + 12, False), (y + 30, True)):
        mouse.move(*table.centre("c2"))
        mouse.down()
        mouse.move(x, below, steps=4)
        mouse.up()
        expect(table.root.locator(".ct-lifted")).to_have_count(0)
        assert bool(table.root.get_by_role("status").inner_text()) == is_refused
    assert table.step == 0


def test_escape_closes_the_ending(lab):
    play_out = "while table.legal_moves: table.play(table.legal_moves[0])"
    nb = lab.open(table_cell("captive-queens", 1, play_out))
    ending = nb.table().root.locator(".ct-outcome")
    expect(ending).to_be_visible()
    nb.table().button("Undo").press("Escape")
    expect(ending).to_be_hidden()


def test_winnable_with_another_draw_gives_a_winnable_deal_and_closes_the_chooser(lab):
    nb = lab.open(table_cell("klondike", 77))
    table = nb.table()
    for draw in (3, 1):
        seed, games = nb.value("table.seed"), table.open("Games")
        games.get_by_label("Winnable").check()
        games.get_by_label("Draw").select_option(str(draw))
        table.button("Deal").click()
        expect(games).to_be_hidden()
        assert (dealt := nb.value("table.seed")) != seed
        assert solve(Game("klondike", dealt, draw=draw)).verdict == "winnable"
