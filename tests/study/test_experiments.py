"""Comparisons, surveys, lookahead and moves as data."""

import importlib.util
import os
import random
import sys
import threading
import time
from collections import Counter

import joblib
import matplotlib.figure
import pytest
from distributed import Client
from hypothesis import given
from hypothesis import strategies as st

from cotillion_widget import GAMES, Game, RulesError, compare, simulate, solve, survey
from cotillion_widget.study import referee
from tests.games import any_rules, play_at_random, seeds

SECOND_DEAL = Game(seed=2).position.player_view()


def first(view):
    return view.legal_moves[0]


def faulty(fault):
    return lambda view: fault() if view == SECOND_DEAL else first(view)


def spin():
    while True:
        pass


def stubborn():
    while True:
        try:  # noqa: SIM105
            spin()
        except BaseException:
            pass


ANYWHERE = [
    (lambda: 1 / 0, "ZeroDivisionError: division by zero (line "),
    (sys.exit, "SystemExit"),
    (lambda: "f1>f2", "IllegalMoveError"),
    (lambda: None, "InvalidMoveError"),
    (lambda: input("Your move?"), "EOFError"),
    (spin, "Timeout"),
    (lambda: time.sleep(0.7) or "draw", "Timeout"),
]
ON_LINUX = [
    (stubborn, "Timeout"),
    (lambda: 10**10**10, "Timeout"),
    (lambda: os._exit(3), "exit code 3"),
]


@pytest.mark.parametrize(
    ("forks", "fault", "cause"),
    [(False, *case) for case in ANYWHERE]
    + [(True, *case) for case in ANYWHERE + ON_LINUX if referee.FORKS],
)
def test_a_fault_costs_its_author_that_game_only(forks, fault, cause, monkeypatch):
    monkeypatch.setattr(referee, "FORKS", forks)
    board = compare({"ada": faulty(fault), "bob": first}, seeds=range(5), move_timeout=0.5)
    assert (board["bob"].won_seeds, board["ada"].won_seeds) == ((1, 2, 4), (1, 4))
    (failure,) = board["ada"].failures
    assert (failure.seed, list(board)) == (2, ["bob", "ada"])
    assert cause in failure.cause
    assert cause in repr(board)


def test_the_leaderboard_has_paired_intervals_a_frame_and_a_plot():
    entries = {"<b>$x": "random", "base": "greedy", "same": first}
    board = compare(entries, seeds=range(100), progress=False)
    assert board["same"].scores == simulate(seeds=range(100)).scores
    gap = board.difference("base", "<b>$x")
    assert gap.gained - gap.lost == board["base"].wins - board["<b>$x"].wins
    assert 0 < gap.low < gap.estimate < gap.high
    assert board.difference("same", "base")[:3] == pytest.approx((0, -0.01922, 0.01922), abs=1e-5)
    assert list(board.to_frame()["rank"]) == [1, 1, 3]
    assert "<b>" not in board._repr_html_()
    axes = board.plot(matplotlib.figure.Figure().subplots())
    assert list(axes.lines[0].get_xdata()) == pytest.approx([0, 0, -100 * gap.estimate])


def test_entries_travel_to_workers_and_one_that_cannot_is_played_at_home(tmp_path, monkeypatch):
    (tmp_path / "ada.py").write_text("def play(view):\n    return view.legal_moves[0]\n")
    spec = importlib.util.spec_from_file_location("ada", tmp_path / "ada.py")
    monkeypatch.setitem(sys.modules, "ada", ada := importlib.util.module_from_spec(spec))
    spec.loader.exec_module(ada)
    lock = threading.Lock()
    entries = {"ada": ada.play, "spin": faulty(spin), "stuck": lambda view: lock and first(view)}

    def check(jobs):
        board = compare(entries, seeds=range(5), jobs=jobs, move_timeout=0.5)
        assert [board[name].wins for name in entries] == [3, 2, 3]
        assert survey("contradance", range(6), jobs=jobs) == survey("contradance", range(6), jobs=1)

    check(2)
    cluster = Client(n_workers=1, host="127.0.0.1", dashboard_address=None)
    with cluster, joblib.parallel_config(backend="dask"):
        check(None)


def test_an_interrupt_leaves_the_deals_that_everyone_has_played(monkeypatch):
    def interrupt():
        raise KeyboardInterrupt

    monkeypatch.setattr(referee, "FORKS", False)
    with pytest.raises(KeyboardInterrupt) as caught:
        compare({"base": "greedy", "ada": faulty(interrupt)}, seeds=range(31, 0, -1))
    assert [(r.games, r.interrupted) for r in caught.value.results.values()] == [(8, True)] * 2


@pytest.mark.parametrize("entries", [[first], {}, {"ada": None}])
def test_bad_entries_are_refused_at_once(entries):
    with pytest.raises(RulesError):
        compare(entries)


def test_a_survey_counts_the_solvers_verdicts_and_allows_for_the_unknown():
    found = survey("sixes-and-sevens", range(20), effort=0.003)
    verdicts = [solve(Game("sixes-and-sevens", n), effort=0.003).verdict for n in range(20)]
    assert list(found.to_frame().verdict) == verdicts
    assert found.unknown == verdicts.count("unknown") > 0
    low, high = found.interval
    assert low < found.winnable / 20 < (found.winnable + found.unknown) / 20 <= high


@given(any_rules, seeds, st.randoms(use_true_random=True))
def test_outcomes_are_what_each_order_of_the_unseen_cards_would_show(rules, seed, rng):
    position = play_at_random(Game(rules, seed), rng, rng.randrange(150)).position
    view = position.player_view()
    for move in view.legal_moves:
        if len(view.unseen) - len(position.after(move).player_view().unseen) > 1:
            continue
        chances, views = zip(*view.outcomes(move), strict=True)
        assert sum(chances) == pytest.approx(1)
        assert len(set(views)) == len(views)
        real = position.after(move).player_view()
        assert views[views.index(real)].unseen == real.unseen
        turned = Counter(view.unseen) - Counter(real.unseen)
        if turned.total() == 1:
            share = view.unseen.count(*turned) / len(view.unseen)
            assert chances[views.index(real)] == pytest.approx(share)


def test_a_view_names_the_card_of_a_move_unless_it_is_unseen():
    view = Game(seed=1).position.player_view()
    assert [view.card(move) for move in ("t1>f1", "3♣", "draw")] == ["3S", "3C", None]
    assert [len(view.outcomes(move)) for move in ("r2", "t1")] == [1, len(set(view.unseen))]
    assert view.sample(random.Random(0)).player_view() == view


@pytest.mark.parametrize("strategy", ["greedy", "random"])
@pytest.mark.parametrize("name", GAMES)
def test_kept_moves_are_each_games_own(name, strategy):
    results = simulate(name, strategy, [9, 3, 4], keep_moves=True)
    frame = results.moves_frame()
    for seed, score in zip(results.seeds, results.scores, strict=True):
        game, rows = results.game(seed), frame[frame.seed == seed].drop(columns="seed")
        assert game.score == score
        assert rows.reset_index(drop=True).equals(game.to_frame())
        assert list(rows.score) == [position.score for position in game.positions[1:]]
        assert tuple(rows.move) == game.moves


def test_a_games_frame_and_moves_that_were_not_kept():
    game = Game(seed=1)
    assert game.to_frame().empty
    game.play("3S draw")
    assert game.to_frame().to_numpy().tolist() == [
        [1, "t1>f1", "3S", "t1", "f1", 9],
        [2, "draw", "8H", "stock", "waste", 9],
    ]
    with pytest.raises(RulesError, match="keep_moves=True"):
        simulate(seeds=[1]).game(1)


@pytest.mark.parametrize("forks", {False, referee.FORKS})
def test_a_strategy_that_uses_the_random_module_gets_the_same_grade_again(forks, monkeypatch):
    monkeypatch.setattr(referee, "FORKS", forks)
    entries, state = {"ada": lambda view: random.choice(view.legal_moves)}, random.getstate()
    assert compare(entries, seeds=range(9))["ada"] == compare(entries, seeds=range(9))["ada"]
    assert random.getstate() == state
