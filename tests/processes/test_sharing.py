"""Several processes share one autosave, and are killed at any moment."""

import os
import random
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from pathlib import Path

import pytest

from cotillion_widget import CardTable, Game
from tests.processes import run_script

SCRIPT = Path(__file__).with_name("sharer.py")


def test_every_acknowledged_move_is_found_and_every_file_opens(tmp_path):
    path = tmp_path / "game.json"
    first = CardTable(seed=1, autosave=path)
    first.draw()
    first.close()

    def run_and_kill(seed):
        rng, command = random.Random(seed), [sys.executable, SCRIPT, str(seed)]
        with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as process:
            lines = list(islice(process.stdout, rng.randrange(10, 40)))
            time.sleep(rng.random() / 20)
            assert process.poll() is None
            process.kill()
            return lines + [line for line in process.stdout if line.endswith("\n")]

    with ThreadPoolExecutor(3) as pool:
        acknowledged = [line for lines in pool.map(run_and_kill, range(18)) for line in lines]

    table = CardTable(autosave=path)
    found = [f"{game.seed} {' '.join(line)} " for game in table.games for line in game.lines]
    lost = [a for a in acknowledged if not any(f.startswith(f"{a.strip()} ") for f in found)]
    assert (lost, len(acknowledged) > 300) == ([], True)
    table.new_game()
    table.close()
    assert all(Game.load(file).lines for file in tmp_path.rglob("*.json"))
    assert {file.name for file in tmp_path.rglob("*.*") if file.suffix != ".json"} == {
        "game.json.games",
        ".work",
    }


EDITOR = """
from itertools import count
from cotillion_widget import CardTable
table = CardTable(seed=1, autosave="game.json")
for number in count():
    table.comment = f"Edit {number}"
    table.scheduler.flush()
    print(flush=True)
"""


def test_a_process_that_is_killed_again_and_again_while_it_edits_leaves_one_game(tmp_path):
    rng, command = random.Random(0), [sys.executable, "-c", EDITOR]
    for _ in range(14):
        with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE) as process:
            list(islice(process.stdout, rng.randrange(2, 9)))
            time.sleep(rng.random() / 200)
            process.kill()
    [game] = CardTable(autosave=tmp_path / "game.json").games
    assert game.comment.startswith("Edit")


@pytest.mark.skipif(not hasattr(os, "fork"), reason="This system cannot fork.")
def test_a_forked_child_is_another_writer(tmp_path):
    code = """
import os
from cotillion_widget import CardTable
table = CardTable(seed=1, autosave="game.json")
table.draw()
table.scheduler.flush()
if not os.fork():
    table.play("3S")
    table.close()
    os._exit(0)
os.wait()
table.draw(2)
"""
    run_script(code, tmp_path)
    games = CardTable(autosave=tmp_path / "game.json").games
    assert sorted(game.moves for game in games) == [("draw",) * 3, ("draw", "t1>f1")]
