"""The coach at the table."""

import random
import re

import pytest

from cotillion_widget import GAMES, CardTable, Game, Hint, Move, Rules, solve
from cotillion_widget.coach import findings
from cotillion_widget.coach.blame import Judgement
from cotillion_widget.engine.positions.clicks import card_move
from cotillion_widget.session import advice as advising
from tests.games import RANKS, play_greedily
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


def test_the_outlook_says_that_a_game_is_lost_before_it_has_found_where(monkeypatch):
    table, said = CardTable(play_greedily(Game(seed=10))), []

    def review(*_):
        yield 0
        said.append(frame(table)["advice"]["text"])
        return advising.Advice("Reviewed.")

    monkeypatch.setattr(advising, "review", review)
    View(table).send("outlook")
    assert advice(table)["text"] == "Reviewed."
    assert said == ["It cannot be won now. Looking for where it was lost…"]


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


def at_the_losing_step():
    """A table of Klondike that prompts a review's way to win."""
    table = CardTable("klondike", 15)
    while not table.position.over:
        table.play(table.position.useful_moves[0])
    view = View(table)
    view.send("review")
    view.send("revisit", line=None, step=advice(table)["step"])
    return table, view


def click_on(view, shown_move):
    source, _, card, height = shown_move
    view.look()
    if card:
        return view.send("play", source=source, card=card, height=height, target="")
    return view.send("turn", redeal=source != "stock")


def test_clicks_on_the_cards_that_a_reviews_win_marks_win_the_game():
    table, view = at_the_losing_step()
    while said := advice(table):
        assert re.search(r"To win, .*the \w+ of \w+ .*", said["text"])
        assert click_on(view, said["move"]) is None
    assert table.status == "won"


def test_a_reviews_win_lasts_anywhere_on_it_until_it_is_dismissed():
    table, view = at_the_losing_step()
    start, first = table.step, advice(table)["move"]
    view.draw()
    view.send("undo")
    assert advice(table)["move"] == first
    view.send("draw_until_fit")
    assert advice(table)["text"].startswith("To win")
    table.goto(0)
    assert advice(table) is None
    table.goto(start)
    assert advice(table)["move"] == first
    view.send("stop")
    table.draw()
    assert advice(table) is None


def test_a_reviews_win_is_not_prompted_in_another_game_of_the_same_deal():
    table, _ = at_the_losing_step()
    moves = table.moves[: table.step]
    table.new_game("klondike", seed=15)
    table.play(moves)
    assert advice(table) is None


TWIN_FOUNDATIONS = Rules(decks=2, foundations=[RANKS, RANKS], spaces=16)


@pytest.mark.parametrize("rules", [TWIN_FOUNDATIONS, "klondike", "freecell", "spider"])
def test_a_click_on_a_hints_card_makes_the_hints_move(rules, monkeypatch):
    def advise(_):
        yield 0
        return Hint(marked, {}, "")

    monkeypatch.setattr(advising, "advise", advise)
    table, rng, unusual = CardTable(rules, seed=3), random.Random(0), 0
    view = View(table)
    for _ in range(80):
        if not table.legal_moves:
            break
        before, marked = table.position, rng.choice(table.legal_moves)
        view.send("hint")
        source, _, card, height = shown = advice(table)["move"]
        assert click_on(view, shown) is None
        assert table.position == before.after(marked)
        unusual += bool(card) and card_move(before, source, card, "", height) != marked
    assert unusual


def test_a_drag_of_a_hints_card_goes_where_it_is_dropped(monkeypatch):
    def advise(_):
        yield 0
        return Hint(Move("c1>t1"), {}, "")

    monkeypatch.setattr(advising, "advise", advise)
    table = CardTable("freecell", seed=1)
    view = View(table)
    view.send("hint")
    view.send("play", source="c1", card=advice(table)["move"][2], target="t3")
    assert table.moves == ("c1>t3",)


def test_autoplay_stops_for_circling_only_after_a_hundred_idle_moves_of_its_own():
    def turn(board):
        return "draw" if "draw" in board.legal_moves else "redeal"

    table = CardTable("klondike", 4)
    for _ in range(125):
        table.play(turn(table))
    assert table.position.ending == "circling"
    table.autoplay(turn, seconds=0)
    assert ("in circles" in advice(table)["text"], table.step) == (True, 225)
    table.autoplay("expert", seconds=1)
    assert advice(table, 30)["autoplay"] == "playing"
    assert table.position.ending is None


@pytest.mark.parametrize("question", ["outlook", "review"])
def test_a_longer_look_that_finds_nothing_new_says_so(question, monkeypatch):
    for name in ("SOLVE_EFFORT", "REVIEW_EFFORT"):
        monkeypatch.setattr(advising, name, 1e-9)
    table = CardTable(seed=3)
    table.draw()
    view = View(table)
    view.send(question)
    first = advice(table)["text"]
    for _ in range(2):
        view.send("look_longer")
        assert advice(table)["text"] == f"A longer look found nothing new. {first}"


def test_before_any_move_there_is_nothing_to_review():
    table = CardTable(seed=1)
    View(table).send("review")
    assert advice(table)["text"].startswith("There is nothing to review yet")
    assert not frame(table)["reviewed"]


def test_the_table_gives_the_blame_and_its_reason_and_finds_them_in_slices(monkeypatch):
    def judge(*_):
        for _ in range(3):
            slices.append(frame(table)["advice"]["busy"])
            yield 0
        return Judgement("luck", "Bad luck. Why.")

    monkeypatch.setattr(findings, "judge", judge)
    table, slices = CardTable(play_greedily(Game(seed=10))), []
    View(table).send("review")
    assert advice(table)["text"] == "No longer winnable after move 66, which was bad luck."
    assert View(table).ask("review")["reason"] == "Bad luck. Why."
    assert slices == [True] * 3


def test_a_sure_win_is_announced_once():
    table = CardTable("klondike", 4)
    table.play(solve(table).moves[:-3])
    View(table).send("hint")
    assert advice(table, 1)["text"].count("sure") == 1
