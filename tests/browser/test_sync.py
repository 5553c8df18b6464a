"""The picture and the game stay the same thing."""

import pytest
from playwright.sync_api import expect

from tests.browser.players import table_cell

pytestmark = pytest.mark.slow

CLICK_MANY = "(button, times) => { for (let n = 0; n < times; n++) button.click(); }"
RECORD_STEPS = """root => {
    window.steps = [];
    new MutationObserver(() => steps.push(+root.dataset.step))
        .observe(root, { attributeFilter: ["data-step"] });
}"""


def test_quick_clicks_are_all_draws_and_never_a_redeal(lab):
    nb = lab.open(table_cell("contradance"))
    table = nb.table()
    table.pile("stock").evaluate(CLICK_MANY, 50)
    table.expect_step(50)
    # These wait for each answer, so the last ones land on a stock that is seen to be empty.
    table.pile("stock").evaluate("""async button => {
        for (let n = 0; n < 60; n++) {
            button.click();
            await new Promise(done => setTimeout(done, 30));
        }
    }""")
    table.expect_step(88)
    assert nb.value("table.moves") == ["draw"] * 88
    table.click_move("redeal")


def test_a_busy_kernel_is_shown_and_a_click_that_a_cell_overtook_is_refused(lab):
    nb = lab.open(table_cell(), subshells=False)
    table = nb.table()
    release = nb.hold(then="table.draw()")
    table.pile("t1").click()
    table.expect_message("Waiting for Python")
    release()
    table.expect_message("The game changed before that arrived")
    expect(table.root).to_have_attribute("data-link", "live")
    assert nb.value("table.moves") == ["draw"]


def test_a_click_that_the_network_lost_is_reported_and_the_table_mends(lab):
    nb = lab.open(table_cell())
    table = nb.table()
    table.click_move("draw")
    nb.page.evaluate("""() => {
        const { kernel } = jupyterapp.shell.currentWidget.sessionContext.session;
        kernel._ws.send = () => {};
    }""")
    table.pile("t1").click()
    table.expect_message("Waiting for Python")
    nb.page.evaluate("jupyterapp.shell.currentWidget.sessionContext.session.kernel.reconnect()")
    nb.run("table.draw(10)")
    expect(table.slider).to_have_value("11")
    expect(table.root).to_have_attribute("data-link", "live")
    table.click_move("t1")


def test_autoplay_stops_when_its_table_leaves_the_page(lab):
    nb = lab.open(table_cell(then="table.autoplay('greedy', seconds=0.3)"))
    expect(nb.table().root).not_to_have_attribute("data-step", "0")
    nb.page.evaluate("jupyterapp.commands.execute('notebook:clear-all-cell-outputs')")
    assert nb.resting_step() > 0


def test_a_dead_kernel_is_shown(lab):
    nb = lab.open(table_cell())
    table = nb.table()
    nb.restart_kernel()
    table.pile("t1").click()
    table.expect_message("Disconnected from Python")
    winnable = table.open("Games").get_by_label("Winnable")
    winnable.click()
    expect(winnable).not_to_be_checked()


def test_ten_thousand_changes_end_on_the_right_picture_while_the_cell_still_runs(lab):
    nb = lab.open(table_cell(then="table.draw(60)"))
    table = nb.table()
    go = nb.path.with_suffix(".go")
    nb.start(
        "import os, time\nfor n in range(10_000): table.step = n % 50\ntable.step = 55\n"
        f"while not os.path.exists({str(go)!r}): time.sleep(0.02)"
    )
    table.expect_step(55)
    go.touch()
    nb.wait()


def test_a_snapshot_swallowed_by_another_widgets_flood_is_sent_again(lab):
    nb = lab.open(table_cell(), "import ipywidgets\nnoise = ipywidgets.IntText()")
    nb.run("heard = []\ntable.on_msg(lambda _, text, __: heard.append(text))")
    table = nb.table()
    table.click_move("draw")
    # Once the view has checked its frame, it asks no more, and only Python can mend a loss.
    nb.expect_value("'check' in heard[-1]", True)
    nb.start("for n in range(5000): noise.value = n\ntable.draw(5)")
    table.expect_step(6)


def test_a_loop_that_sleeps_shows_every_move(lab):
    nb = lab.open(table_cell())
    table = nb.table()
    table.root.evaluate(RECORD_STEPS)
    seen = nb.path.with_suffix(".seen")
    nb.start(f"""
import os, time
for _ in range(6):
    table.draw()
    while not os.path.exists({str(seen)!r} + str(table.step)): time.sleep(0.2)
""")
    for step in range(1, 7):
        table.expect_step(step)
        seen.with_suffix(f".seen{step}").touch()
    nb.wait()
    assert nb.page.evaluate("steps") == [1, 2, 3, 4, 5, 6]


@pytest.mark.parametrize("subshells", [True, False])
def test_clicks_during_a_cell_never_corrupt_the_game(lab, subshells):
    nb = lab.open(table_cell("contradance", redeals=9), subshells=subshells)
    table = nb.table()
    table.click_move("draw")
    nb.start("""
import sys, time
sys.setswitchinterval(1e-5)
end = time.monotonic() + 1.5
while time.monotonic() < end:
    table.draw(3)
    table.undo(3)
    time.sleep(0.001)
""")
    for _ in range(25):
        nb.page.mouse.click(*table.centre("stock"))
    nb.wait()
    nb.run("fresh = Game(table.rules, 1)\nfresh.play(table.game.played)")
    assert nb.value("fresh.position == table.position and table.step == table.game.step")
    table.expect_step(nb.value("table.step"))
    table.click_move("draw")


def test_with_subshells_a_click_is_played_while_a_cell_runs(lab):
    nb = lab.open(table_cell(), subshells=True)
    table = nb.table()
    table.click_move("draw")
    release = nb.hold()
    table.click_move("t1")
    release()
    nb.wait()


def test_two_views_stay_in_step_and_two_tables_apart(lab):
    nb = lab.open(table_cell(), "table", "other = CardTable(seed=1)\nother", width=900, height=2800)
    first, second, other = (nb.table(n) for n in range(3))
    first.click_move("t1")
    second.expect_card("f1", "3S")
    second.click_move("r2")
    first.expect_card("f3", "3C")
    other.click_move("draw")
    assert (first.step, second.step, nb.value("other.moves")) == (2, 2, ["draw"])
    # Each view's drawings refer to shapes of its own, so hiding one blanks no other.
    assert second.root.evaluate("""root => [...root.querySelectorAll("use")].every(
        use => root.contains(document.querySelector(use.getAttribute("href"))))""")


def test_a_reload_restores_the_game(lab):
    nb = lab.open(table_cell())
    nb.table().click_move("t1")
    nb.reload()
    table = nb.table()
    table.expect_card("f1", "3S")
    table.button("Undo").click()
    table.expect_card("t1", "3S")


def test_malformed_messages_and_trait_writes_change_nothing(lab):
    nb = lab.open(table_cell())
    table = nb.table()
    nb.page.evaluate(
        """async id => {
            const { kernel } = jupyterapp.shell.currentWidget.sessionContext.session;
            const comm = kernel._comms.get(id);
            const contents = [null, "draw", { intent: { kind: "draw" } }, { sync: {} }];
            for (const content of contents) await comm.send({ method: "custom", content }).done;
            const state = { step: 3, score: 104, _frame: "{}", view_only: true };
            await comm.send({ method: "update", state }).done;
        }""",
        nb.value("table.model_id"),
    )
    assert nb.value("table.step, table.score, table.view_only") == [0, 8, False]
    table.click_move("t1")
