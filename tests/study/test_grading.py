"""Grading strategies that misbehave, in worker processes."""

import importlib.util
import logging
import os
import random
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from pathlib import Path

import joblib
import numpy as np
import psutil
import pytest
from distributed import Client

from cotillion_widget import Game, compare, simulate, survey
from cotillion_widget.study import referee_pool
from tests.processes import run_script

SECOND_DEAL = Game(seed=2).position.player_view()
START_METHODS = sorted({referee_pool.START_METHOD, "spawn"})
posix = pytest.mark.skipif(os.name != "posix", reason="It needs fork or signals.")


def first(view):
    return view.legal_moves[0]


def faulty(fault):
    return lambda view: fault() if view == SECOND_DEAL else first(view)


def spin():
    while any(move.source for move in SECOND_DEAL.legal_moves):
        pass


def stubborn():
    while True:
        with suppress(BaseException):
            spin()


def in_a_pool():
    with ProcessPoolExecutor(1) as pool:
        pool.submit(time.sleep, 3600).result()


def interrupt():
    raise KeyboardInterrupt


EXCEPTIONS = {
    "divides": (lambda: 1 / 0, "ZeroDivisionError: division by zero (line "),
    "exits": (sys.exit, "SystemExit"),
    "cheats": (lambda: "f1>f2", "IllegalMoveError"),
    "forgets": (lambda: None, "InvalidMoveError"),
    "asks": (lambda: input("Your move?"), "EOFError"),
}
FAULTS = EXCEPTIONS | {
    "interrupts": (interrupt, "KeyboardInterrupt"),
    "spins": (spin, "Timeout"),
    "sleeps": (lambda: time.sleep(1.5) or "draw", "Timeout"),
    "catches": (stubborn, "Timeout"),
    "multiplies": (lambda: 10**10**10, "Timeout"),
    "pools": (in_a_pool, "Timeout"),
    "crashes": (lambda: os._exit(3), "exit code 3"),
}


def check_that_each_fault_costs_one_game(faults):
    entries = {name: faulty(fault) for name, (fault, _) in faults.items()}
    board = compare(entries | {"bob": first}, seeds=range(1, 5))
    assert (next(iter(board)), board["bob"].won_seeds) == ("bob", (1, 2, 4))
    for name, (_, cause) in faults.items():
        (failure,) = board[name].failures
        assert (failure.seed, board[name].endings) == (2, ("won", None, "lost", "won"))
        assert cause in failure.cause
        assert cause in repr(board)


@pytest.mark.slow
@pytest.mark.parametrize("start_method", START_METHODS)
def test_a_fault_costs_its_author_that_game_only(start_method, monkeypatch):
    monkeypatch.setattr(referee_pool, "START_METHOD", start_method)
    before = set(psutil.Process().children(recursive=True))
    check_that_each_fault_costs_one_game(FAULTS)
    assert set(psutil.Process().children(recursive=True)) <= before


def test_with_no_processes_an_exception_still_costs_one_game(monkeypatch):
    compare({"loads": first}, seeds=[1])
    monkeypatch.setattr(sys, "platform", "emscripten")
    monkeypatch.setattr(referee_pool, "RefereePool", None)
    state = random.getstate(), np.random.get_state()[1].tolist()
    check_that_each_fault_costs_one_game(EXCEPTIONS)
    assert (random.getstate(), np.random.get_state()[1].tolist()) == state


@posix
def test_an_entry_that_forks_or_catches_alarms_has_its_scores_on_the_right_deals():
    def forks(view):
        signal.signal(signal.SIGALRM, lambda *_: None)
        if view == SECOND_DEAL:
            os.fork()
        return first(view)

    results = compare({"ada": forks}, seeds=range(12))["ada"]
    assert (results.scores, results.failures) == (simulate(seeds=range(12)).scores, ())


def has_ended(process_id):
    for _ in range(600):
        try:
            if psutil.Process(process_id).status() == psutil.STATUS_ZOMBIE:
                return True
        except psutil.NoSuchProcess:
            return True
        time.sleep(0.05)
    return False


@posix
@pytest.mark.parametrize("then", [lambda: "draw", spin, lambda: os._exit(1)])
def test_what_an_entry_starts_ends_with_it(then, tmp_path):
    def starts():
        os.system(f"sleep 3600 & echo $! > {tmp_path / 'id'}")
        return then()

    compare({"ada": faulty(starts)}, seeds=[2])
    assert has_ended(int((tmp_path / "id").read_text()))


KILLED = """
import os, signal
from cotillion_widget import compare

caller = os.getpid()

def spins(view):
    with open("id", "w") as file:
        file.write(f"{os.getpid()} {os.getppid()}")
    os.kill(caller, signal.SIGKILL)
    while True:
        pass

compare({"ada": spins}, move_timeout=None)
"""


@posix
def test_a_killed_caller_leaves_no_process(tmp_path):
    subprocess.run([sys.executable, "-c", KILLED], cwd=tmp_path, check=False, timeout=120)
    assert [has_ended(int(word)) for word in (tmp_path / "id").read_text().split()] == [True] * 2


INTERRUPTED = """
import os, psutil, signal, sys, time
from cotillion_widget import Game, compare
from cotillion_widget.study.results import Tally

caller, trigger = os.getpid(), Game(seed=20).position.player_view()

def hanging(view):
    if view == trigger:
        while not os.path.exists("8"):
            time.sleep(0.01)
        os.kill(caller, signal.SIGINT)
        time.sleep(3600)
    return view.legal_moves[0]

add = Tally.add
Tally.add = lambda tally, games: add(tally, games) or open(str(len(tally)), "w").close()
signal.signal(signal.SIGINT, signal.default_int_handler)
try:
    compare({"ada": hanging}, seeds=range(30), jobs=int(sys.argv[1]), move_timeout=None)
except KeyboardInterrupt as interrupt:
    print(interrupt.results["ada"].games, interrupt.results.interrupted)
print([child for child in psutil.Process().children(True) if "tracker" not in str(child.cmdline())])
"""


@posix
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_an_interrupt_leaves_the_finished_deals_and_no_process(jobs, tmp_path):
    assert run_script(INTERRUPTED, tmp_path, jobs) == "8 True\n[]\n"


def works_for(seconds):
    end = time.process_time() + seconds
    while time.process_time() < end:
        pass
    return "draw"


@pytest.mark.slow
def test_the_limit_counts_processor_time_however_many_jobs_share_the_machine():
    entries = {f"ada {number}": faulty(lambda: works_for(0.3)) for number in range(8)}
    entries["slow"] = faulty(lambda: works_for(0.6))
    board = compare(entries, seeds=[2], jobs=9, move_timeout=0.5)
    assert [name for name in board if board[name].failures] == ["slow"]


def test_joblibs_configuration_sets_the_number_of_jobs(tmp_path):
    def meets(own, other):
        (tmp_path / own).touch()
        while not (tmp_path / other).exists():
            time.sleep(0.01)
        return "draw"

    entries = {"a": faulty(lambda: meets("a", "b")), "b": faulty(lambda: meets("b", "a"))}
    with joblib.parallel_config(n_jobs=2):
        board = compare(entries, seeds=[2], move_timeout=60)
    assert board["a"].failures == board["b"].failures == ()


def test_nothing_that_an_entry_writes_is_shown(capfd):
    def noisy(view):
        print("print")
        logging.getLogger().error("log")
        os.system("echo shell")
        return first(view)

    board = compare({"ada": faulty(lambda: noisy(SECOND_DEAL))}, seeds=[2], progress=False)
    assert (board["ada"].wins, *capfd.readouterr()) == (1, "", "")


BY_CHANCE = """
import random, sys
from random import choice
import numpy as np
from numpy.random import randint
from cotillion_widget import compare
from cotillion_widget.study import referee_pool

referee_pool.START_METHOD = sys.argv[2]
entries = {
    "random": lambda view: random.choice(view.legal_moves),
    "numpy": lambda view: view.legal_moves[np.random.randint(len(view.legal_moves))],
    "choice": lambda view: choice(view.legal_moves),
    "randint": lambda view: view.legal_moves[randint(len(view.legal_moves))],
    "set": lambda view: set(view.legal_moves).pop(),
}
board = compare(entries, seeds=range(8), jobs=int(sys.argv[1]), progress=False)
assert not any(results.failures for results in board.values())
print({name: board[name].scores for name in entries})
"""


def test_grades_repeat_between_runs_systems_and_jobs(tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONHASHSEED", raising=False)
    runs = [("1", START_METHODS[0]), ("2", START_METHODS[0]), ("2", "spawn")]
    assert len({run_script(BY_CHANCE, tmp_path, *run) for run in runs}) == 1


NOTEBOOK = """
from IPython import InteractiveShell

InteractiveShell.instance().run_cell('''
from cotillion_widget import Game, compare
second = Game(seed=2).position.player_view()
def helper(view):
    display(view)
    return view.legal_moves[0]
def ada(view):
    return exit() if view == second else helper(view)
results = compare({"ada": ada}, seeds=range(5), progress=False)["ada"]
print(results.won_seeds, results.failures[0].cause.split()[0])
''')
"""


def test_a_function_from_a_notebook_plays_with_its_helpers(tmp_path):
    assert run_script(NOTEBOOK, tmp_path) == "(1, 4) SystemExit\n"


def loaded_by_path(file: Path, monkeypatch):
    file.write_text("def play(view):\n    return view.legal_moves[0]\n")
    spec = importlib.util.spec_from_file_location(file.stem, file)
    monkeypatch.setitem(sys.modules, file.stem, module := importlib.util.module_from_spec(spec))
    spec.loader.exec_module(module)
    return module


def test_a_file_off_the_path_travels_and_an_entry_that_cannot_is_told_why(tmp_path, monkeypatch):
    class Unloadable:
        __call__ = staticmethod(first)

        def __reduce__(self):
            return int, ("x",)

    ada, lock = loaded_by_path(tmp_path / "ada.py", monkeypatch), threading.Lock()
    entries = {"ada": ada.play, "wrapped": lambda view: ada.play(view)}
    entries |= {"lock": lambda view: lock and first(view), "unloadable": Unloadable()}
    board = compare(entries, seeds=range(5))
    assert [board[name].wins for name in entries] == [3, 3, 0, 0]
    assert "could not be sent to a worker. TypeError: cannot pickle" in repr(board)
    assert "could not be loaded. ValueError" in repr(board)


@pytest.mark.slow
def test_workers_and_a_dask_cluster_give_the_same_grades(tmp_path, monkeypatch):
    entries = {"ada": loaded_by_path(tmp_path / "ada.py", monkeypatch).play, "spin": faulty(spin)}

    def check(jobs):
        board = compare(entries, seeds=range(5), jobs=jobs)
        assert [board[name].wins for name in entries] == [3, 2]
        assert survey("contradance", range(6), jobs=jobs) == survey("contradance", range(6), jobs=1)

    check(2)
    cluster = Client(n_workers=1, host="127.0.0.1", dashboard_address=None)
    with cluster, joblib.parallel_config(backend="dask"):
        check(None)
        assert cluster.run(lambda dask_worker: dask_worker.state.executed_count).popitem()[1] > 0


CLASS = """
import functools, multiprocessing, runpy, sys
from pathlib import Path
from cotillion_widget import compare, simulate

entries = {}
for name, index in [("ann", 0), ("bob", -1)]:
    Path(name).mkdir()
    Path(name, "util.py").write_text(f"INDEX = {index}")
    Path(name, "entry.py").write_text("import util; play = lambda v: v.legal_moves[util.INDEX]")
    sys.path.insert(0, name)
    sys.modules.pop("util", None)
    entries[name] = runpy.run_path(f"{name}/entry.py")["play"]

Path("bob/tuned.py").write_text("INDEX = 0\\ndef play(view): return view.legal_moves[INDEX]")
Path("bob/locks.py").write_text(
    "import threading; lock = threading.Lock()\\ndef play(v): return lock and v.legal_moves[0]"
)
import locks, tuned
tuned.INDEX = -1

@functools.cache
def zero(depth):
    return depth and zero(depth - 1)

def pools(view):
    if view.stock_size < 68:
        return view.legal_moves[0]
    with multiprocessing.get_context("fork").Pool(1) as pool:
        return pool.apply(first, [view])

def first(view):
    return view.legal_moves[0]

entries |= {"tuned": tuned.play, "locks": locks.play, "pools": pools}
class Thinker:
    index = functools.cached_property(lambda self: 0)

entries["property"] = lambda view: view.legal_moves[Thinker().index]
entries["cached"] = lambda view: view.legal_moves[zero(3)]
board = compare(entries, seeds=range(3), progress=False, move_timeout=30)
for name, entry in entries.items():
    assert board[name].scores == simulate(strategy=entry, seeds=range(3)).scores, board
print(len(board), board["ann"].wins, board["bob"].wins)
"""


@posix
def test_an_entry_plays_in_its_worker_as_it_does_here(tmp_path):
    assert run_script(CLASS, tmp_path) == "7 2 0\n"


def test_a_students_file_in_the_working_folder_does_not_replace_a_library(tmp_path, monkeypatch):
    (tmp_path / "random.py").write_text("raise SystemExit")
    monkeypatch.setattr(sys, "path", list(map(os.path.abspath, sys.path)))
    monkeypatch.chdir(tmp_path)
    assert compare({"ada": first}, seeds=range(5))["ada"].wins == 3
