"""Wherever an interrupt lands, a change is whole or absent."""

import signal
from pathlib import Path

import pytest

from tests.processes import run_script

pytestmark = pytest.mark.skipif(
    not hasattr(signal, "setitimer"), reason="This system cannot time a signal."
)


@pytest.mark.parametrize("rules", ["royal-cotillion", "sixes-and-sevens"])
def test_thousands_of_signals_leave_a_game_that_plays_on_and_a_file_that_opens(rules, tmp_path):
    code = Path(__file__).with_name("interrupted.py").read_text("utf-8")
    assert run_script(code, tmp_path, rules) == "deal goto play prune save switch undo\n"


SIMULATION = """
import multiprocessing, os, signal, sys, time
from cotillion_widget import Game, simulate
from cotillion_widget.study.results import Tally

parent, trigger = os.getpid(), Game(seed=60).position.player_view()

def hanging(view):
    if view == trigger:
        while not os.path.exists("collected"):  # Another worker may still be starting.
            time.sleep(0.01)
        os.kill(parent, signal.SIGINT)
        time.sleep(3600)
    return view.legal_moves[0]

add = Tally.add
Tally.add = lambda *given: add(*given) or open("collected", "w").close()
signal.signal(signal.SIGINT, signal.default_int_handler)
try:
    simulate(strategy=hanging, seeds=range(10**6), jobs=int(sys.argv[1]))
except KeyboardInterrupt as interrupt:
    results = interrupt.results
assert results.interrupted and 0 < results.games <= 60
assert results.scores == simulate(seeds=range(results.games)).scores
print(multiprocessing.active_children())
"""


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_an_interrupted_simulation_raises_with_its_games_and_leaves_no_worker(jobs, tmp_path):
    assert run_script(SIMULATION, tmp_path, jobs) == "[]\n"


UNDO_AND_REDO = """
import faulthandler, random, signal, sys, threading
from cotillion_widget import CardTable

faulthandler.dump_traceback_later(120, exit=True)
sys.unraisablehook = lambda _: None
signal.signal(signal.SIGALRM, signal.default_int_handler)
rng, table = random.Random(0), CardTable(seed=1)
table.draw()
for _ in range(1000):
    try:
        signal.setitimer(signal.ITIMER_REAL, 1e-5 + rng.random() / 2000, 0.5)
        while True:
            table.undo()
            table.redo()
    except KeyboardInterrupt:
        signal.setitimer(signal.ITIMER_REAL, 0)
    other = threading.Thread(target=table.redo, daemon=True)
    other.start()
    other.join()
print(table.step)
"""


def test_no_interrupt_leaves_the_lock_held(tmp_path):
    assert run_script(UNDO_AND_REDO, tmp_path) == "1\n"
