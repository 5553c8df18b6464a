"""The main job: playing by hand and from cells, in JupyterLab."""

import pytest
from playwright.sync_api import expect

from tests.browser.players import table_cell


def test_a_move_in_a_cell_shows_on_the_table(lab):
    nb = lab.open(table_cell())
    table = nb.table()
    table.expect_card("t1", "3S")

    assert nb.run('table.play("3S")') == ""
    table.expect_step(1)
    table.expect_card("f1", "3S")
    table.expect_card("t1", "KD")

    nb.run("table.game.draw()")
    table.expect_card("waste", "8H")

    nb.run("table.step = 0")
    table.expect_step(0)
    table.expect_card("t1", "3S")


def test_a_click_shows_in_python(lab):
    nb = lab.open(table_cell())
    table = nb.table()

    table.click_move("t3")
    table.click_move("draw")

    assert nb.run("print(table.step, *table.game.played)") == "2 t3>f6 draw"


def test_undo_and_redo_walk_the_history(lab):
    nb = lab.open(table_cell(), 'table.play("3S 3C 4H")')
    table = nb.table()
    table.expect_step(3)

    for button, step in [("Undo", 2), ("Undo", 1), ("Redo", 2)]:
        table.button(button).click()
        table.expect_step(step)
        assert nb.value("table.step") == step


def test_new_deal_starts_another_game_under_the_same_rules(lab):
    nb = lab.open(table_cell(), "first = table.game; table.draw()")
    table = nb.table()
    table.expect_step(1)

    table.button("New deal").click()

    table.expect_step(0)
    assert nb.value("table.game.seed != first.seed and table.game.rules == first.rules")
    assert nb.value("first.step") == 1
    table.expect_card("t1", nb.value("str(table.position['t1'][-1])"))


def test_the_slider_moves_through_the_history_and_follows_it(lab):
    nb = lab.open(table_cell(), "table.draw(3)")
    table = nb.table()
    expect(table.slider).to_have_value("3")

    table.slider.fill("1")
    table.expect_step(1)
    table.expect_card("waste", "KD")
    assert nb.value("table.step") == 1

    nb.run("table.redo()")
    expect(table.slider).to_have_value("2")


@pytest.mark.parametrize("way", ["click the space", "click the card", "drag", "keys"])
def test_a_space_is_filled_from_the_waste(lab, way):
    nb = lab.open(table_cell("sixes-and-sevens", 1, "table.play('t5 draw')"))
    table = nb.table()
    space, card = "t5", nb.value("table.position['waste'][-1]")
    if way == "drag":
        table.drag("waste", space)
    elif way == "keys":
        table.pile("waste").press("m")
        nb.page.keyboard.press("Enter")
    else:
        table.pile(space if way == "click the space" else "waste").click()
    table.expect_card(space, card)


def test_house_rules_play_with_their_own_name_and_help(lab):
    rules = "Rules(name='Minuet', foundations=['765432A', '89TJQK'], spaces=4, refill=False)"
    table = lab.open(table_cell(then=f"table.new_game({rules}, 1)")).table()
    table.click_move("draw")
    table.expect_game("Minuet")
    table.button("Help").click()
    expect(table.root).to_contain_text("in order: 7, 6, 5, 4, 3, 2, ace.")
