"""The coach at the table."""

import re

import pytest

from cotillion_widget import GAMES, CardTable, Game, solve
from cotillion_widget.session import advice as advising
from tests.games import play_greedily
from tests.table.views import View, advice, frame


def test_a_late_answer_is_dropped_and_play_goes_on_meanwhile():
    table = CardTable(seed=1)
    view = View(table)
    view.send("hint")
    assert frame(table)["advice"]["busy"]
    assert view.draw() is None
    assert advice(table) is None


@pytest.mark.parametrize(
    ("game", "answer"),
    [
        (Game(seed=1), "Winnable, going by the hidden cards"),
        (play_greedily(Game(seed=10)), "No longer winnable"),
        (play_greedily(Game("contradance", 0)), "never was"),
    ],
)
def test_the_outlook(game, answer):
    table = CardTable(game)
    View(table).send("outlook")
    assert answer in advice(table)["text"]


def test_an_undecided_outlook_offers_a_longer_look(monkeypatch):
    monkeypatch.setattr(advising, "SOLVE_EFFORT", 1e-4)
    table = CardTable(seed=3)
    view = View(table)
    view.send("outlook")
    assert advice(table)["text"].startswith("Unknown")
    while advice(table)["unsettled"]:
        view.send("look_longer")
    assert advice(table)["solved"]


def test_going_back_to_the_losing_move_names_it_and_marks_the_better_one():
    table = CardTable(play_greedily(Game(seed=10)))
    view = View(table)
    view.send("review")
    assert advice(table)["step"] == 65
    assert view.ask("review")["steps"][0] == (65, "Move 66 lost it")
    view.send("revisit", step=65, line=None)
    source, target, *_ = advice(table)["move"]
    assert advice(table)["text"].startswith("Move 66 was to play the ")
    assert solve(table.position.after(f"{source}>{target}")).verdict == "winnable"
    view.send("show_me")
    assert (advice(table, 600), table.status, frame(table)["reviewed"]) == (None, "won", False)


@pytest.mark.parametrize(("options", "number"), [({}, True), ({"spaces": 8}, False)])
def test_the_table_gives_a_number_only_where_it_was_measured(options, number, monkeypatch):
    monkeypatch.setattr(advising, "REVIEW_EFFORT", 0.05)
    table = CardTable("sixes-and-sevens", seed=2, **options)
    View(table).send("hint")
    assert ("%" in advice(table)["text"]) == number
    play_greedily(table)
    View(table).send("review")
    advice(table)
    labels = [label for _, label in View(table).ask("review")["steps"]]
    assert ("points" in labels[-1], "looks worse" in labels[-1]) == (number, not number)


def test_show_me_and_autoplay_leave_ordinary_history():
    table = CardTable(seed=3)
    View(table).send("show_me")
    assert (advice(table, 600), table.status) == (None, "won")
    table.goto(0)
    table.autoplay(lambda view: view.legal_moves[0], seconds=0)
    assert advice(table) is None
    assert table.moves == play_greedily(Game(seed=3)).moves


def test_a_failing_strategy_stops_autoplay_with_its_error():
    table = CardTable(seed=1)
    table.autoplay(lambda view: view.nonsense)
    assert "AttributeError" in advice(table)["text"]


@pytest.mark.parametrize("end", [CardTable.stop_autoplay, CardTable.undo, CardTable.close])
def test_autoplay_ends_when_it_is_stopped_or_overruled(end, clock):
    table = CardTable(seed=1)
    table.autoplay("greedy", seconds=1)
    clock.advance(2.5)
    end(table)
    assert (advice(table, 600), len(table.moves)) == (None, 3)


def test_autoplay_waits_from_when_the_last_view_goes_until_another_comes(clock):
    table = CardTable(seed=1)
    first, second = View(table, "first"), View(table, "second")
    for view in (first, second):
        view.check()
    table.autoplay("greedy", seconds=1)
    first.check("gone")
    clock.advance(2.5)
    second.check("gone")
    assert (advice(table, 600)["autoplay"], table.step) == ("paused", 3)
    View(table, "third").check()
    clock.advance(600)
    assert table.status == "won"


@pytest.mark.parametrize(("seed", "text"), [("2", "This deal cannot be won."), ("85", None)])
def test_a_seed_typed_under_the_winnable_tick_is_checked(seed, text):
    table = CardTable("contradance", seed=1)
    table.winnable = True
    View(table).deal(seed=seed)
    said = advice(table)
    assert (table.seed, said and said["text"]) == (int(seed), text)


@pytest.mark.parametrize("name", GAMES)
def test_the_daily_deal_is_winnable_and_the_same_on_every_table(name, clock):
    tables = CardTable(), CardTable()
    for table in tables:
        View(table).deal(game=name, cards="daily")
    clock.advance()
    assert tables[0].position == tables[1].position
    assert (tables[0].rules, solve(tables[0], 60).verdict) == (GAMES[name], "winnable")


def test_a_reviews_win_names_a_card_and_lasts_while_it_is_followed():
    table = CardTable("klondike", 2)
    for step in range(60):
        table.play(table.legal_moves[0 if step % 3 else -1])
    view = View(table)
    view.send("review")
    view.send("revisit", line=None, step=advice(table, 1)["step"])
    for _ in range(12):
        said = advice(table)
        assert re.search(r"To win, .*the \w+ of \w+ .*", said["text"])
        source, target, card, _ = said["move"]
        table.play(f"{card}>{target}" if card else "draw" if source == "stock" else "redeal")
    table.undo()
    assert advice(table) is None


def test_a_sure_win_is_announced_once():
    table = CardTable("klondike", 4)
    table.play(solve(table).moves[:-3])
    View(table).send("hint")
    assert advice(table, 1)["text"].count("sure") == 1
