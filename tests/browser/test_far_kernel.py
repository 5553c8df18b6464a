"""A card moves before Python answers, and a table that loads on a busy page hears Python."""

import pytest
from playwright.sync_api import expect

from cotillion_widget import GAMES, Game
from tests.browser.harness.delay import delay_messages, hold_messages, release_messages
from tests.browser.players import table_cell
from tests.marks import only_for_a_release

pytestmark = pytest.mark.slow

BUSY_AS_THE_SCRIPT_LOADS = """() => {
    const create = URL.createObjectURL;
    URL.createObjectURL = blob => {
        URL.createObjectURL = create;
        for (const end = performance.now() + 2500; performance.now() < end; );
        return create(blob);
    };
}"""
PRESSES = 80
PRESS_AT_RANDOM = """async (root, times) => {
    let seed = 1;
    const random = (below) => (seed = seed * 48271 % 2147483647) % below;
    const pressed = [];
    while (pressed.length < times) {
        const likely = root.querySelectorAll("[data-movable] [data-pile], [data-pile=stock]");
        const piles = random(5) && likely.length ? likely : root.querySelectorAll("[data-pile]");
        const pile = piles[random(piles.length)];
        if (pile.ariaDisabled != "true") pile.click(), pressed.push(pile.dataset.pile);
        await new Promise(done => setTimeout(done, random(120)));
    }
    return pressed;
}"""
A_CELL_THAT_MOVES_TOO = """
import threading, time
clicks, movers = [], []
table.on_click(lambda click: clicks.append(click.pile))
table.on_move(lambda move: movers.append(move.by))
def meddle():
    for _ in range(3):
        time.sleep(1.5)
        table.undo() if table.step else table.play(table.legal_moves[0])
(meddler := threading.Thread(target=meddle)).start()
"""
FACES = """root => Object.fromEntries([...root.querySelectorAll(".ct-pile")].map(pile =>
    [pile.dataset.name, [...pile.querySelectorAll(".ct-stack > *")].map(c => c.dataset.face)]))"""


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


@pytest.mark.parametrize("rules", only_for_a_release(GAMES, but=["royal-cotillion", "spider"]))
def test_hasty_presses_and_a_cell_leave_the_page_and_python_agreeing(lab, rules):
    nb = lab.open(table_cell(rules, 2))
    table = nb.table()
    nb.run(A_CELL_THAT_MOVES_TOO)
    delay_messages(nb.page, 0, 500)
    pressed = table.root.evaluate(PRESS_AT_RANDOM, PRESSES)
    nb.expect_value("[clicks, meddler.is_alive()]", [pressed, False])
    game = Game.from_json(nb.value("table.game.to_json()"))
    table.expect_step(game.step)
    expect(table.root.locator('.ct-stack > [data-face="drawn"]')).to_have_count(0)
    for name, faces in table.root.evaluate(FACES).items():
        backs = game.position.face_down(name)
        cards = ["back"] * backs + list(game.position[name][backs:])
        if name != "stock":
            assert (bool(faces), faces) == (bool(cards), cards[len(cards) - len(faces) :]), name
    assert 0 < nb.value("movers.count('player')") <= PRESSES


def test_a_table_hears_python_though_the_page_was_busy_as_it_loaded(lab):
    nb = lab.open("import cotillion_widget")
    nb.page.evaluate(BUSY_AS_THE_SCRIPT_LOADS)
    nb.run(table_cell())
    table = nb.table()
    table.click_move("draw")
    nb.run("table.play('3S')")
    table.expect_card("f1", "3S")
