"""A script that drives a table ends, and its moves are on disk."""

import os

import pytest

from cotillion_widget import Game
from tests.processes import run_script

IMPORTS = "import atexit, multiprocessing, os, sys, time\nfrom cotillion_widget import *\n"
forks = pytest.mark.skipif(not hasattr(os, "fork"), reason="This system cannot fork.")


@pytest.mark.parametrize(
    "code",
    [
        "t = CardTable(seed=1)",
        "t = CardTable(seed=1)\nfor _ in range(60): t.draw()\nt.close()\nt.undo()",
        "for _ in range(5): CardTable().autoplay()",
        "t = CardTable(seed=1); t.autoplay('expert', seconds=0); time.sleep(0.2)",
        "t = CardTable(seed=1); t.autoplay(lambda view: time.sleep(3600)); time.sleep(0.1)",
        "t = CardTable(seed=1); t.autoplay('greedy', 0)\nwhile t.status != 'won': time.sleep(0.01)",
    ],
)
def test_a_script_exits(code, tmp_path):
    assert run_script(f"{IMPORTS}{code}\nprint('done')", tmp_path) == "done\n"


def test_autoplay_goes_on_for_a_thread_that_outlives_the_main_one(tmp_path):
    code = """
import threading
table = CardTable(seed=1, autosave="game.json")

def watch():
    threading.main_thread().join()
    table.autoplay("greedy", seconds=0.001)
    while table.status == "playing": time.sleep(0.01)

threading.Thread(target=watch).start()
"""
    run_script(IMPORTS + code, tmp_path)
    assert Game.load(tmp_path / "game.json").status == "won"


def test_moves_made_while_python_ends_are_saved(tmp_path):
    code = """
table = CardTable(seed=1, autosave="game.json")
for _ in range(5): table.draw()

@atexit.register
def last_moves():
    for _ in range(5): table.draw()
    table.autoplay()
"""
    assert run_script(IMPORTS + code, tmp_path) == ""
    assert Game.load(tmp_path / "game.json").step == 10


@pytest.mark.slow
@forks
@pytest.mark.parametrize("strategy", ["greedy", "random"])
def test_a_child_forked_during_autoplay_plays_and_saves(strategy, tmp_path):
    code = """
def child(number):
    table.stop_autoplay()
    table.goto(0)
    own = CardTable(seed=1, autosave=f"{number}.json")
    own.play(strategies.random(own.position.player_view()))
    own.goto(0)
    own.autoplay("greedy", seconds=0)
    while own.status == "playing": time.sleep(0.005)

sys.setswitchinterval(1e-5)
table = CardTable("contradance", seed=1, redeals=9)
for number in range(25):
    table.goto(0)
    table.autoplay(sys.argv[1], seconds=0)
    time.sleep(number / 5000)
    process = multiprocessing.get_context("fork").Process(target=child, args=[number], daemon=True)
    process.start()
    process.join(60)
    print(process.exitcode, Game.load(f"{number}.json").status)
"""
    assert run_script(IMPORTS + code, tmp_path, strategy) == "0 won\n" * 25


WORKERS = """
def win(number):
    table = CardTable(seed=1, autosave=f"{number}.json")
    for _ in range(130): table.play(table.legal_moves[0])

if __name__ == "__main__":
    context = multiprocessing.get_context(sys.argv[1])
    process = context.Process(target=win, args=[0])
    process.start()
    process.join()
    with concurrent.futures.ProcessPoolExecutor(1, context) as pool:
        list(pool.map(win, [1, 2]))
    print(*(Game.load(f"{number}.json").step for number in range(3)))
"""


@pytest.mark.parametrize("method", [pytest.param("fork", marks=forks), "spawn"])
def test_a_workers_last_move_is_saved_when_it_ends(method, tmp_path):
    code = f"import concurrent.futures\n{IMPORTS}{WORKERS}"
    assert run_script(code, tmp_path, method) == "130 130 130\n"


@forks
@pytest.mark.parametrize("ending", ["SIGTERM", "SIGKILL"])
def test_a_process_that_is_killed_after_close_has_saved_its_burst(ending, tmp_path):
    code = f"""
import signal
if not os.fork():
    table = CardTable(seed=1, autosave="game.json")
    for _ in range(40): table.draw()
    table.close()
    os.kill(os.getpid(), signal.{ending})
print(signal.Signals(os.wait()[1]).name, Game.load("game.json").step)
"""
    assert run_script(IMPORTS + code, tmp_path) == f"{ending} 40\n"


def test_no_signal_handler_is_set_and_a_plain_game_starts_no_thread(tmp_path):
    code = """
import signal, threading
handlers = lambda: list(map(signal.getsignal, signal.valid_signals()))
before = handlers()
from cotillion_widget import *
Game(seed=1).draw()
print(threading.active_count())
CardTable(seed=1, autosave="game.json").draw()
print(handlers() == before)
"""
    assert run_script(code, tmp_path) == "1\nTrue\n"


def test_a_thread_imports_and_saves_after_the_main_one_has_ended(tmp_path):
    code = """
import threading
def late():
    threading.main_thread().join()
    from cotillion_widget import CardTable
    table = CardTable(seed=1, autosave="game.json")
    for _ in range(5): table.draw()
threading.Thread(target=late).start()
"""
    run_script(code, tmp_path)
    assert Game.load(tmp_path / "game.json").step == 5


def test_a_script_whose_writes_fail_is_warned_and_exits(tmp_path):
    code = """
import warnings
warnings.showwarning = lambda message, *_: print(message)
table = CardTable(seed=1, autosave="game.json")
os.fsync = lambda _: os.close(-1)
for _ in range(5): table.draw()
"""
    assert run_script(IMPORTS + code, tmp_path) == "Not saved to game.json: Bad file descriptor\n"
