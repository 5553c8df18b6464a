"""The coach on the table."""

from playwright.sync_api import expect

from cotillion_widget import Game, hint, solve
from tests.browser.players import PLAY_OUT, table_cell


def test_a_hint_marks_its_move_and_gives_its_chance(lab):
    advised = hint(Game(seed=1))
    table = lab.open(table_cell()).table()
    table.button("Hint").click()
    expect(table.root).to_contain_text(f"about {advised.chances[advised.move]:.0%}")
    expect(table.root.locator("[data-hint=from]")).to_have_attribute(
        "data-name", advised.move.source
    )
    table.click_move(advised.move)
    expect(table.root.locator("[data-hint]")).to_have_count(0)


def test_a_lost_game_is_rewound_and_then_solved(lab):
    hurry = "import cotillion_widget.session.coaching as c; c.SECONDS_A_MOVE = 0.01"
    nb = lab.open(table_cell(seed=10, then=f"{hurry}\n{PLAY_OUT}"))
    table = nb.table()
    table.open("Coach")
    expect(table.root).to_contain_text("looks at the hidden cards")
    table.button("Where did I lose it?").click()
    table.root.get_by_role("button", name="Go to step").click()
    table.expect_status("playing")
    table.button("Play the solution").click()
    table.expect_status("won")
    assert nb.value("len(table.game.lines)") == 2


def test_autoplay_pauses_resumes_and_stops(lab):
    nb = lab.open(table_cell())
    table = nb.table()
    table.open("Coach")
    table.root.get_by_label("Strategy").select_option("greedy")
    table.button("Autoplay").click()
    for halt, then in [("Pause autoplay", "Resume autoplay"), ("Stop", "Undo")]:
        start = table.step
        expect(table.root).not_to_have_attribute("data-step", str(start))
        table.button(halt).click()
        expect(table.button("Pause autoplay")).to_be_hidden()
        table.expect_step(step := nb.resting_step())
        table.button(then).click()
    table.expect_step(step - 1)


def test_new_deal_can_be_asked_for_winnable_games(lab):
    nb = lab.open(table_cell("contradance"))
    table = nb.table()
    table.open("Games").get_by_label("Winnable").check()
    table.button("Close").click()
    table.button("New deal").click()
    expect(table.root.get_by_text("Seed 1", exact=True)).to_be_hidden()
    assert solve(Game("contradance", nb.value("table.seed")), 60).verdict == "winnable"


def test_a_click_on_the_review_goes_there_and_shows_the_better_move(lab):
    nb = lab.open(table_cell(seed=10, then=PLAY_OUT), width=1366, height=650)
    table = nb.table()
    table.button("Where did I lose it?").click()
    expect(table.root.get_by_text("your move keeps")).to_be_in_viewport(ratio=1, timeout=60_000)
    table.button("Move 66 lost it").click()
    table.expect_step(65)
    expect(table.root).to_contain_text("Move 66 was to play")
    expect(table.root.locator(".ct-arrow")).to_be_visible()
    graph = table.root.locator("[data-panel=Review] .ct-body svg")
    expect(graph.locator("circle").first).to_be_attached()
    graph.click(position={"x": graph.bounding_box()["width"] - 1, "y": 9})
    expect(table.root.locator(".ct-arrow")).to_be_hidden()
    assert table.step > 115


def test_an_empty_review_says_so_and_a_click_takes_a_marked_card_off_its_foundation(lab):
    cell = """
from cotillion_widget import *
from cotillion_widget.session import advice
def advise(view):
    yield 0
    return Hint(Move("f1>c1"), {}, "")
advice.advise = advise
piles = {"f1": "QS", "f2": "QH", "f3": "KC", "f4": "KD", "c1": "KH", "c2": "KS"}
CardTable(Game.from_position(Position.from_piles("klondike", piles)))
"""
    table = lab.open(cell).table()
    expect(table.open("Review").get_by_text("nothing to review yet")).to_be_visible()
    table.button("Close").click()
    table.button("Hint").click()
    expect(table.root.locator("[data-hint=from]")).to_have_attribute("data-name", "f1")
    table.click_move("f1")
    table.expect_card("c1", "QS")
