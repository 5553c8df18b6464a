"""Grade a folder of 60 files on 1,000 deals: `python -m benchmarks.grading [JOBS]`.

Ten of the entries have a fault, each of its own kind, which shows on two of the deals.
"""

import sys
import tempfile
import time
from pathlib import Path

import psutil

from cotillion_widget import compare

FIRST = 7_000_000
SOUND = """
def play(view):
    return view.legal_moves[0]
"""
FAULTY = """
import os, signal, sys
from cotillion_widget import Game

AWKWARD = [Game(seed={first} + n).player_view() for n in (3, 500)]

def fault():
    {fault}

def play(view):
    return fault() if view in AWKWARD else view.legal_moves[0]
"""
FAULTS = {
    "divides": "1 / 0",
    "recurses": "fault()",
    "exits": "sys.exit()",
    "asks": "input()",
    "cheats": "return 'f1>f2'",
    "forgets": "pass",
    "spins": "while True: pass",
    "multiplies": "10**10**10",
    "crashes": "os._exit(3)",
    "is killed": "signal.raise_signal(signal.SIGTERM)",
}


def main() -> None:
    """Print the time, the games that were lost by a fault, and the processes that are left."""
    files = {name: FAULTY.format(first=FIRST, fault=fault) for name, fault in FAULTS.items()}
    files |= {f"student {number}": SOUND for number in range(50)}
    jobs = int(sys.argv[1]) if sys.argv[1:] else 1
    with tempfile.TemporaryDirectory() as folder:
        for name, source in files.items():
            Path(folder, f"{name}.py").write_text(source, "utf-8")
        start = time.perf_counter()
        board = compare(folder, seeds=range(FIRST, FIRST + 1000), jobs=jobs, progress=False)
    seconds, left = time.perf_counter() - start, psutil.Process().children(recursive=True)
    failures = sum(len(results.failures) for results in board.values())
    print(f"{seconds:.1f} s, {failures} failures, {len(left)} processes left")


if __name__ == "__main__":
    main()
