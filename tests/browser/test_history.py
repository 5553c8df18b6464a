"""Going back, replaying, other lines and other deals."""

import pytest
from playwright.sync_api import expect

from tests.browser.players import PLAY_OUT, table_cell


def test_the_transport_buttons_and_replay_with_pause(lab):
    nb = lab.open(table_cell(then="table.draw(60)"))
    table = nb.table()
    for name, step in [
        ("Step back", 59),
        ("First step", 0),
        ("Step forward", 1),
        ("Last step", 60),
    ]:
        table.button(name).click()
        table.expect_step(step)
    table.button("Replay").click()
    nb.page.wait_for_function(
        "[2, 3, 4, 5].includes(+document.querySelector('.cotillion').dataset.step)"
    )
    table.button("Pause").click()
    paused = nb.value("table.step")
    nb.page.wait_for_timeout(1000)
    assert nb.value("table.step") == paused < 60
    nb.value("table.goto(58)")
    table.expect_step(58)
    table.button("Replay").click()
    table.expect_step(60)
    expect(table.button("Replay")).to_be_visible()


def test_the_move_list_shows_and_re_enters_an_abandoned_line(lab):
    nb = lab.open(table_cell(then="table.play('3S 3C draw'); table.undo(2); table.play('4H')"))
    table = nb.table()
    table.button("Moves").click()
    table.button("1. 3 of spades from space 1 to foundation 1").click()
    table.expect_step(1)
    table.button("2. 3 of clubs from reserve 2 to foundation 3 (line 1, 3 moves)").click()
    expect(table.root.locator("[aria-current]")).to_have_text("3. Draw the 8 of hearts")
    expect(
        table.button("2. 4 of hearts from space 3 to foundation 6 (line 2, 2 moves)")
    ).to_be_visible()
    assert nb.value("table.game.line") == 0


def test_restart_and_new_deal_can_be_taken_back(lab):
    nb = lab.open(table_cell(then="table.draw(9); table.undo(2)"))
    table = nb.table()
    for away, back in [("Restart", "Back to step 7"), ("New deal", "Previous game")]:
        table.button(away).click()
        table.expect_step(0)
        table.button(back).click()
        table.expect_step(7)
    assert nb.value("table.seed, len(table.moves)") == [1, 9]


def test_a_game_is_chosen_and_a_seed_typed(lab):
    nb = lab.open(table_cell())
    table = nb.table()
    table.root.get_by_label("Game", exact=True).select_option(label="Contradance")
    expect(table.pile("f16")).to_be_visible()
    seed = table.root.get_by_label("Seed")
    seed.fill("<b>")
    seed.press("Enter")
    table.expect_message("not '<b>'")
    seed.fill(" 1,234")
    seed.press("Enter")
    expect(seed).to_have_value("1234")
    assert nb.value("table.rules.name, table.seed") == ["Contradance", 1234]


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


@pytest.mark.parametrize("way", ["key", "cell"])
def test_replay_stops_when_anything_else_moves_the_game(lab, way):
    nb = lab.open(table_cell(then="table.draw(60); table.goto(20)"))
    table = nb.table()
    table.button("Replay").click()
    expect(table.root).not_to_have_attribute("data-step", "20")
    if way == "key":
        nb.page.keyboard.press("z")
    else:
        nb.value("setattr(table, 'step', 5)")
    expect(table.button("Replay")).to_be_visible()
    step = nb.value("table.step")
    nb.page.wait_for_timeout(1000)
    assert nb.value("table.step") == step
