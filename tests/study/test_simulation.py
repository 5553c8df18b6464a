"""Simulation."""

import joblib
import matplotlib.figure
import numpy as np
import pytest
from distributed import Client

from cotillion_widget import RulesError, StrategyError, simulate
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
