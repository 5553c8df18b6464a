"""Several processes share one autosave, and are killed at any moment."""

import random
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from pathlib import Path

from cotillion_widget import CardTable, Game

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
