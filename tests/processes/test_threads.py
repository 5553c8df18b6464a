"""Nobody waits for another's observer or disk, and threads lose none of each other's moves."""

import pytest

from tests.processes import run_script

IMPORTS = """
import faulthandler, os, subprocess, sys, threading
from concurrent.futures import ThreadPoolExecutor
from cotillion_widget import *
from tests.table.views import View
faulthandler.dump_traceback_later(120, exit=True)
pool = ThreadPoolExecutor(4)
table = CardTable(seed=1, autosave="game.json")
"""


@pytest.mark.parametrize(
    ("trait", "change"),
    [
        ("step", "table.draw()"),
        ("step", "View(table).draw()"),
        ("step", "table.autoplay('greedy', 600)"),
        ("animate", "View(table).send('display', name='animate', value=False)"),
    ],
)
def test_an_observer_may_wait_for_a_thread_that_uses_the_table(trait, change, tmp_path):
    code = f"""
done = threading.Event()
def work():
    table.comment = solve(table.position).verdict
    done.set()
table.observe(lambda _: pool.submit(work).result(), {trait!r})
{change}
done.wait()
print(table.comment)
"""
    assert run_script(IMPORTS + code, tmp_path) == "winnable\n"


def test_a_disk_that_hangs_holds_up_no_game_and_no_table(tmp_path):
    code = """
hanging, mended = threading.Event(), threading.Event()
os.fsync = lambda _: (hanging.set(), mended.wait())
pool.submit(table.draw)
hanging.wait()
Game("klondike", 5).draw()
CardTable(seed=2).draw()
table.draw()
mended.set()
table.close()
print(Game.load("game.json").step)
"""
    assert run_script(IMPORTS + code, tmp_path) == "2\n"


def test_threads_that_play_one_game_lose_no_move_and_observers_hear_the_last(tmp_path):
    code = """
sys.setswitchinterval(1e-6)
heard = []
table.observe(lambda change: heard.append(change.new), "step")
list(pool.map(lambda _: table.draw(), range(60)))
table.close()
print(Game.load("game.json").step, heard[-1], heard == sorted(heard))
"""
    assert run_script(IMPORTS + code, tmp_path) == "60 60 True\n"
