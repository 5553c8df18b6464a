"""Simulation."""

import io
import random

import joblib
import matplotlib.figure
import nbformat
import numpy as np
import pytest
from distributed import Client
from nbclient import NotebookClient

from cotillion_widget import GAMES, Game, RulesError, StrategyError, compare, simulate
from cotillion_widget.study.results import wilson_interval
from tests.games import DANCES


def test_greedy_matches_the_reference_count():
    results = simulate("royal-cotillion", seeds=range(10_000))
    assert (results.games, results.wins, results.win_rate) == (10_000, 4284, 0.4284)
    assert results.interval == pytest.approx((0.41873, 0.43812), abs=1e-5)
    assert "41.9% to 43.8%" in results._repr_html_()


def test_the_interval_at_the_edges():
    assert wilson_interval(0, 10) == pytest.approx((0, 0.27753), abs=1e-5)
    assert wilson_interval(10, 10) == pytest.approx((0.72247, 1), abs=1e-5)


@pytest.mark.parametrize("name", DANCES)
def test_the_fast_greedy_is_the_plain_one(name):
    plain = simulate(name, lambda view: view.legal_moves[0], np.arange(10), redeals=2)
    assert plain.scores == simulate(name, "Greedy", iter(range(10)), redeals=2).scores


@pytest.mark.slow
def test_workers_and_a_dask_cluster_give_the_same_result():
    def local(view):
        return view.rng.choice(view.legal_moves[:2])

    alone = simulate(strategy=local, seeds=range(12)).scores
    assert simulate(strategy=local, seeds=range(12), jobs=2).scores == alone
    cluster = Client(n_workers=1, host="127.0.0.1", dashboard_address=None)
    with cluster, joblib.parallel_config(backend="dask"):
        assert simulate(strategy=local, seeds=range(12)).scores == alone
        assert cluster.run(lambda dask_worker: dask_worker.state.executed_count).popitem()[1] > 0


@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize(
    ("fault", "cause"), [(lambda: 1 / 0, "ZeroDivisionError"), (lambda: "f1>f2", "IllegalMove")]
)
def test_a_failing_strategy_is_reported_with_its_seed_and_step(fault, cause, jobs):
    def careless(view):
        return fault() if len(view["waste"]) == 3 else "draw"

    with pytest.raises(
        StrategyError, match=f"careless failed on seed 7 at step 3. {cause}"
    ) as caught:
        simulate(strategy=careless, seeds=[7], jobs=jobs)
    assert (caught.value.seed, caught.value.step, caught.value.game.step) == (7, 3, 3)


def test_joblibs_other_ways_to_ask_for_workers_give_the_same_result():
    alone = simulate(strategy="random", seeds=range(70)).scores
    assert simulate(strategy="random", seeds=range(70), jobs=-2).scores == alone
    with joblib.parallel_config(backend="multiprocessing"):
        assert simulate(strategy="random", seeds=range(70), jobs=2).scores == alone


@pytest.mark.parametrize(
    "arguments",
    [{"seeds": 1000}, {"seeds": []}, {"seeds": [1, -1]}, {"strategy": "greed"}, {"jobs": 0}],
)
def test_bad_arguments_are_refused(arguments):
    with pytest.raises(RulesError):
        simulate(**arguments)


def test_the_frame_and_the_plot():
    results = simulate(seeds=range(5))
    frame = results.to_frame()
    assert tuple(frame[frame.won].seed) == results.won_seeds == (1, 2, 4)
    axes = results.plot(matplotlib.figure.Figure().subplots())
    assert list(axes.lines[0].get_ydata()) == pytest.approx([0, 50, 200 / 3, 50, 60])


def test_a_name_with_dollars_is_plotted_as_text():
    axes = matplotlib.figure.Figure().subplots()
    compare({"team_$_$": "greedy"}, seeds=range(3))["team_$_$"].plot(axes)
    axes.figure.savefig(io.BytesIO())
    assert axes.get_legend().get_texts()[0].get_text().endswith("team_$_$")


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_positions_are_played_on_from_where_they_stand(name):
    # A nested function is sent whole, so the workers need not import this file and its libraries.
    def first(view):
        return view.legal_moves[0]

    game, rng = Game(name, 5), random.Random(0)
    starts = []
    while not game.over:
        starts.append(game.position.player_view().sample(rng))
        game.play(game.legal_moves[0])
    starts = [*starts[::20], game.position]
    results = simulate(iter(starts), keep_moves=True)
    assert list(results.seeds) == list(range(len(starts)))
    frame = results.moves_frame()
    for index, start in enumerate(starts):
        game = Game.from_position(start)
        while not game.over:
            game.play(game.legal_moves[0])
        assert (results.scores[index], results.endings[index]) == (game.score, game.ending)
        assert results.game(index).positions == game.positions
        assert list(frame[frame.seed == index].score) == [p.score for p in game.positions[1:]]
    for other in (simulate(starts, first), compare({"ada": first}, starts)["ada"]):
        assert (other.scores, other.endings) == (results.scores, results.endings)


def test_a_failure_in_a_rollout_has_the_game_from_that_position():
    start = Game(seed=1).position.after("draw")
    with pytest.raises(StrategyError, match="seed 0 at step 0") as caught:
        simulate([start], lambda view: 1 / 0)
    assert caught.value.game.position == start


START = Game(seed=1).position


@pytest.mark.parametrize(
    ("positions", "more", "cause"),
    [
        (START, {}, "Give a list of positions"),
        (Game(seed=1), {}, "Give a list of positions"),
        ([], {}, "empty"),
        ([START.player_view()], {}, r"Item 0 is .* view\.sample"),
        ([START, Game("klondike").position], {}, "other rules"),
        ([START], {"seeds": range(3)}, "no seeds or options"),
        ([START], {"redeals": 1}, "no seeds or options"),
    ],
)
def test_what_is_not_a_list_of_like_positions_is_refused(positions, more, cause):
    with pytest.raises(RulesError, match=cause):
        simulate(positions, **more)


def test_a_notebooks_progress_bar_is_plain_text_and_is_not_saved():
    cell = nbformat.v4.new_code_cell(
        "from cotillion_widget import simulate\nfrom cotillion_widget.study import workers\n"
        "workers._SECONDS_WITHOUT_A_BAR = 0\nfound = simulate(seeds=range(100))"
    )
    notebook = nbformat.v4.new_notebook(cells=[cell])
    NotebookClient(notebook).execute()
    assert [(output.output_type, output.get("data")) for output in cell.outputs] == [
        ("display_data", {})
    ]
