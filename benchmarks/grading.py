"""Grade a class of 60 on 1,000 deals: `python -m benchmarks.grading [JOBS]`.

Ten of the entries have a fault, each of its own kind, which shows on two of the deals.
"""

import os
import signal
import sys
import time
from collections.abc import Callable
from typing import Any

import psutil

from cotillion_widget import Game, PlayerView, compare

FIRST = 7_000_000
AWKWARD = [Game(seed=FIRST + n).position.player_view() for n in (3, 500)]


def spin() -> None:
    while True:
        pass


def recurse() -> None:
    recurse()


FAULTS: dict[str, Callable[[], Any]] = {
    "divides": lambda: 1 / 0,
    "recurses": recurse,
    "exits": sys.exit,
    "asks": input,
    "cheats": lambda: "f1>f2",
    "forgets": lambda: None,
    "spins": spin,
    "multiplies": lambda: 10**10**10,
    "crashes": lambda: os._exit(3),
    "is killed": lambda: signal.raise_signal(signal.SIGTERM),
}


def first_move(view: PlayerView) -> str:
    return view.legal_moves[0]


def faulty(fault: Callable[[], Any]) -> Callable[[PlayerView], str]:
    return lambda view: fault() if view in AWKWARD else first_move(view)


def main() -> None:
    """Print the time, the games that were lost by a fault, and the processes that are left."""
    entries = {name: faulty(fault) for name, fault in FAULTS.items()}
    entries |= {f"student {number}": first_move for number in range(50)}
    jobs, start = int(sys.argv[1]) if sys.argv[1:] else 1, time.perf_counter()
    board = compare(entries, seeds=range(FIRST, FIRST + 1000), jobs=jobs, progress=False)
    seconds, left = time.perf_counter() - start, psutil.Process().children(recursive=True)
    failures = sum(len(results.failures) for results in board.values())
    print(f"{seconds:.1f} s, {failures} failures, {len(left)} processes left")


if __name__ == "__main__":
    main()
