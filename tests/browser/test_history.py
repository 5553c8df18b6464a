"""Going back, replaying, other lines and other deals."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.players import PLAY_OUT, table_cell

pytestmark = pytest.mark.slow


def test_replay_pauses_and_ends(lab):
    nb = lab.open(table_cell(then="table.draw(60)"))
    table = nb.table()
    table.open("Moves")
    table.button("Replay").click()
    expect(table.root).not_to_have_attribute("data-step", re.compile("^(0|1|60)$"))
    table.button("Pause").click()
    assert nb.resting_step() < 60
    nb.value("table.goto(58)")
    table.expect_step(58)
    table.button("Replay").click()
    table.expect_step(60)
    expect(table.button("Replay")).to_be_visible()


def row(table, name):
    return table.root.get_by_role("treeitem", name=name)


def test_the_tree_shows_and_enters_a_line_that_left_an_abandoned_one(lab):
    then = (
        "table.play('3S 3C 4H 4D'); table.undo(2); table.play('5C'); table.goto(1); table.draw(5)"
    )
    nb = lab.open(table_cell(then=then))
    table = nb.table()
    here = table.open("Moves").locator("[aria-current]")
    expect(here).to_have_accessible_name("6. Draw 5 cards")
    row(table, "Line 2, from step 2: 3 of clubs").locator("[data-fold]").click()
    row(table, "Line 1, from step 3: 4 of hearts").click()
    expect(here).to_have_accessible_name("4. 4 of diamonds from space 15 to foundation 8")
    row(table, "1. 3 of spades from space 1 to foundation 1").click()
    table.expect_step(1)
    assert nb.value("table.game.line") == 0
    row(table, "3. 5 of clubs").click()
    table.expect_step(3)
    assert nb.value("table.game.line") == 1


def test_a_tree_of_1000_lines_follows_the_step_and_works_by_keyboard(lab):
    then = """import random
rng, game = random.Random(0), table.game
while game.line < 1000:
    game.goto(rng.randrange(min(game.step, 80) + 1))
    while game.legal_moves: game.play(rng.choice(game.legal_moves))
game.undo()"""
    nb = lab.open(table_cell(then=then))
    table, keys = nb.table(), nb.page.keyboard
    table.show()
    panel = table.open("Moves")
    for step in (None, 7, 60):
        nb.value(f"{step} and table.goto({step})")
        table.expect_step(nb.value("table.step"))
        expect(panel.locator("[aria-current]")).to_be_in_viewport()
    active = panel.locator("[role=treeitem][id]")
    for key in ("Home", "ArrowDown"):
        keys.press(key)
    expect(active).to_have_attribute("aria-expanded", "false")
    keys.press("ArrowRight")
    expect(active).to_have_attribute("aria-expanded", "true")
    keys.press("Enter")
    expect(table.root).not_to_have_attribute("data-status", "playing")
    assert nb.value("table.game.line") != 1000
    keys.press("Escape")
    expect(table.button("Moves")).to_be_focused()


def test_replay_can_be_paused_after_its_panel_has_made_way(lab):
    table = lab.open(table_cell(then="table.draw(60)"), width=900, height=1000).table()
    panel = table.open("Moves")
    table.button("Replay").click()
    expect(panel).to_be_hidden()
    table.button("Pause the replay").click()
    expect(table.button("Pause the replay")).to_be_hidden()


def test_the_last_move_stays_marked(lab):
    nb = lab.open(table_cell(then="table.play('3S 3C')"))
    table = nb.table()
    for step, piles in [(2, ["f3", "r2"]), (1, ["f1", "t1"]), (0, [])]:
        nb.value(f"table.goto({step})")
        table.expect_step(step)
        marked = table.root.locator("[data-last]")
        assert marked.evaluate_all("all => all.map(el => el.dataset.name)") == piles


def test_restart_and_new_deal_can_be_taken_back(lab):
    nb = lab.open(table_cell(then="table.draw(9); table.undo(2)"))
    table = nb.table()
    table.open("Menu")
    table.button("Restart").click()
    table.button("Back to step 7").click()
    table.expect_step(7)
    table.button("New deal").click()
    table.expect_step(0)
    table.open("Games")
    table.button("Previous game").click()
    table.expect_step(7)
    assert nb.value("table.seed, len(table.moves)") == [1, 9]


def test_a_loss_says_how_far_the_player_got_and_offers_a_way_on(lab):
    nb = lab.open(table_cell(seed=3, then=PLAY_OUT))
    table = nb.table()
    step, score = nb.value("table.step, table.score")
    for offer, after in [("Take back a move", step - 1), ("Start again", 0), ("Deal another", 0)]:
        nb.value(f"table.goto({step})")
        expect(table.root.locator(".ct-outcome")).to_contain_text(
            f"lost, with {score} of 104 cards"
        )
        table.button(offer).click()
        table.expect_step(after)
        expect(table.root.locator(":focus")).to_have_count(1)
    assert nb.value("table.seed") != 3


def test_a_loss_still_shows_after_its_card_is_closed(lab):
    table = lab.open(table_cell(seed=10, then=PLAY_OUT)).table()
    table.button("Look at the cards").click()
    expect(table.root.get_by_text("This game is lost.")).to_be_visible()
    table.button("Where did I lose it?").click()
    expect(table.root).to_contain_text("No longer winnable")
    expect(table.root.get_by_text("Lost", exact=True)).to_be_visible()


@pytest.mark.parametrize("way", ["key", "cell"])
def test_replay_stops_when_anything_else_moves_the_game(lab, way):
    nb = lab.open(table_cell(then="table.draw(60); table.goto(20)"))
    table = nb.table()
    table.open("Moves")
    table.button("Replay").click()
    expect(table.root).not_to_have_attribute("data-step", "20")
    if way == "key":
        nb.page.keyboard.press("z")
    else:
        nb.value("setattr(table, 'step', 5)")
    expect(table.button("Replay")).to_be_visible()
    assert nb.resting_step() < 60
