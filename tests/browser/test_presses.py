"""A press means what lies there at rest, and a double click is one action."""

import pytest
from playwright.sync_api import expect

from cotillion_widget import Game
from tests.browser.harness.hands import Mouse, middle
from tests.browser.players import greedy_line, table_cell
from tests.marks import only_for_a_release

pytestmark = pytest.mark.slow

CONTROLS = """root => Object.fromEntries(
    [...root.querySelectorAll(":is(.ct-head, .ct-nav, .ct-actions) :is(button, input)")]
    .flatMap((el, index) => {
        const { x, y, width } = el.getBoundingClientRect(), frame = root.getBoundingClientRect();
        return width ? [[index, [Math.round(x - frame.x), Math.round(y - frame.y)]]] : [];
    }))"""


def settled_moves(nb):
    """The moves, once a last key has come back from Python behind whatever was sent before it."""
    nb.page.keyboard.press("h")
    expect(nb.table().root.locator(".ct-advice")).to_have_attribute("data-speaking", "hint")
    return nb.value("table.moves")


@pytest.mark.parametrize("gap", [0.04, 0.14, 0.3])
def test_every_quick_click_on_the_stock_draws(lab, gap):
    nb = lab.open(table_cell("contradance", 85))
    Mouse(nb.page).click(nb.table().centre("stock"), times=20, gap=gap)
    assert settled_moves(nb) == ["draw"] * 20


def test_a_double_click_plays_one_card_though_another_glides_past(lab):
    nb = lab.open(table_cell())
    table, mouse = nb.table(), Mouse(nb.page)
    for times, gap in [(2, 0.06), (2, 0.14), (2, 0.22), (2, 0.4), (3, 0.15)]:
        mouse.click(table.centre("t15"), times, gap)
        assert settled_moves(nb) == ["t15>f8"]
        nb.value("table.undo()")
        table.expect_step(0)
        mouse.pause(0.6)


def test_cards_that_were_in_sight_are_played_by_brisk_clicks_in_one_place(lab):
    game = Game("contradance", 85)
    line = greedy_line(game)
    step = next(
        n
        for n in range(len(line))
        if ">" in line[n] and ">" in line[n + 1] and len(game.positions[n]["waste"]) > 9
    )
    nb = lab.open(table_cell("contradance", 85, f"table.play({line[:step]})"))
    table, mouse = nb.table(), Mouse(nb.page)
    mouse.click(table.centre("waste"))
    # A busy kernel may be late with the next card. The second press keeps its own time.
    table.expect_step(step + 1)
    mouse.pause(0.35)
    mouse.down()
    mouse.up()
    assert settled_moves(nb) == line[: step + 2]


def test_a_card_that_is_put_back_is_not_played(lab):
    nb = lab.open(table_cell())
    table, mouse = nb.table(), Mouse(nb.page)
    home = table.centre("t1")
    mouse.drag(home, (home[0] + 250, home[1]), home)
    mouse.drag(home, table.centre("f1"), drop=False)
    nb.page.keyboard.press("Escape")
    expect(table.face("t1", "3S")).to_have_css("transform", "none")
    mouse.up()
    mouse.drag(home, drop=False)
    nb.page.keyboard.press("Escape")
    mouse.up()
    mouse.drag(home, (home[0] + 14, home[1]), drop=False)
    mouse.pause(0.9)
    mouse.move(home)
    mouse.up()
    assert settled_moves(nb) == []
    mouse.drag(home, (home[0] + 10, home[1]))
    table.expect_card("f1", "3S")


def test_a_double_click_draws_until_one_card_fits_and_every_click_after_a_redeal_draws(lab):
    nb = lab.open(table_cell("contradance", 85))
    table, mouse = nb.table(), Mouse(nb.page)
    mouse.click(middle(table.button("Draw until a card fits")), times=2)
    assert settled_moves(nb) == ["draw"] * 2
    nb.value("table.draw(86)")
    table.expect_step(88)
    mouse.click(table.centre("stock"), times=8, gap=0.15)
    table.expect_step(96)
    expect(table.root.get_by_role("status")).to_have_text("")
    assert settled_moves(nb)[88:] == ["redeal", *["draw"] * 7]


@pytest.mark.parametrize("animate", [True, False])
def test_the_ending_takes_no_click_that_was_meant_for_a_card(lab, animate):
    line = greedy_line(Game(seed=90))
    nb = lab.open(table_cell(seed=90, then=f"table.play({line[:-1]})", animate=animate))
    table = nb.table()
    Mouse(nb.page).click(table.centre(line[-1].partition(">")[0]), times=2, gap=0.2)
    expect(table.button("Deal another")).to_be_visible()
    assert nb.value("table.seed, table.step") == [90, len(line)]


def test_a_double_click_on_another_line_goes_there_once(lab):
    nb = lab.open(table_cell(then="table.play('3S 3C'); table.undo(); table.play('4H')"))
    table = nb.table()
    table.button("Moves").click()
    other = table.root.locator("[data-line='0']").first
    other.scroll_into_view_if_needed()
    Mouse(nb.page).click(middle(other), times=2)
    assert settled_moves(nb) == ["t1>f1", "r2>f3"]


@pytest.mark.parametrize("width", [390, 1280])
def test_no_message_or_title_moves_a_control(lab, width):
    nb = lab.open(table_cell("contradance"), width=width)
    table = nb.table()
    before = table.root.evaluate(CONTROLS)
    table.button("Hint").click()
    expect(table.root).to_contain_text("Chance of winning")
    table.pile("f1").click()
    table.expect_message("needs")
    assert table.root.evaluate(CONTROLS) == before
    nb.value("table.new_game(name='A much longer title than before') or table.draw(30)")
    table.expect_step(30)
    nb.value("table.previous_game()")
    table.expect_step(0)
    assert table.root.evaluate(CONTROLS) == before


def test_every_refused_drag_says_why(lab):
    nb = lab.open(table_cell())
    table, mouse = nb.table(), Mouse(nb.page)
    covered = table.face("r2", "9D").bounding_box()
    covered = covered["x"] + covered["width"] / 2, covered["y"] + covered["height"] / 5
    for start, end, reason in [
        (table.centre("f1"), table.centre("t6"), "Nothing leaves a foundation."),
        (covered, table.centre("t6"), "The 9 of diamonds is covered by the 3 of clubs."),
        (table.centre("stock"), table.centre("t6"), "The stock is face down"),
        (table.centre("t1"), covered, "No card can be put on the reserve."),
    ]:
        mouse.drag(start, end)
        table.expect_message(reason)
    assert nb.value("table.moves") == []


def test_taps_that_run_on_past_the_last_card_deal_no_other_game(lab):
    line = greedy_line(Game(seed=340988517))
    cell = table_cell(seed=340988517, then=f"table.play({line[:-1]})")
    nb = lab.open(cell, width=390, height=844, touch=True)
    table, finger = nb.table(), Mouse(nb.page, is_finger=True)
    nb.value(f"table.play({line[-1]!r})")
    table.show()
    spot = middle(table.button("Deal another"))
    nb.value("table.undo()")
    table.expect_step(len(line) - 1)
    finger.click(spot, times=2, gap=0.5)
    nb.value(f"table.switch(0, {len(line)})")
    table.expect_status("lost")
    table.show()
    for _ in range(3):
        finger.pause(0.5)
        finger.down()
        finger.up()
    table.expect_message("only just appeared")
    assert nb.value("table.seed") == 340988517
    finger.pause(1)
    finger.click(spot)
    nb.expect_value("table.seed != 340988517", True)


@pytest.mark.parametrize(
    ("width", "height"),
    only_for_a_release([(390, 664), (1000, 900), (1366, 650)], but=[(1000, 900)]),
)
def test_resume_is_where_pause_was(lab, width, height):
    nb = lab.open(table_cell(then="table.autoplay('greedy', 30)"), width=width, height=height)
    table = nb.table()
    table.show()
    place = table.button("Pause autoplay").bounding_box()
    table.button("Pause autoplay").click()
    expect(table.button("Resume autoplay")).to_be_visible()
    assert table.button("Resume autoplay").bounding_box() == pytest.approx(place, abs=1)
