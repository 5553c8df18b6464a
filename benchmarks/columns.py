"""The solver on games like FreeCell, beside fc-solve: `python -m benchmarks.columns`.

It needs Debian's `freecell-solver-bin`.
"""

import argparse
import re
import resource
import statistics
import subprocess
import time
from typing import NamedTuple

from joblib import Parallel, delayed

from benchmarks.coach import FIRST, share
from cotillion_widget import GAMES, Game, Rules, solve
from tests.coach.laws import LIKE_FREECELL

NUMBERED_DEALS, OTHER_DEALS, LOST_DEAL = 2000, 300, 11982
PRESETS = {"its default": [], "`qualified-seed-improved`": ["-l", "qualified-seed-improved"]}


class Attempt(NamedTuple):
    """What a solver made of one deal. A win has a length and the time to show it."""

    verdict: str
    seconds: float
    length: int = 0
    seconds_to_show: float = 0


def ours(rules: Rules, seed: int, read_moves: bool = False) -> Attempt:
    """Solve a deal at the default effort."""
    game, start = Game(rules, seed), time.process_time()
    solution = solve(game)
    seconds = time.process_time() - start
    length = len(solution.moves) if read_moves else 0
    return Attempt(solution.verdict, seconds, length, time.process_time() - start)


def fc_solve(seed: int, options: list[str]) -> Attempt:
    """Solve a deal in a process of fc-solve's, whose start is included. A run is one move."""

    def used() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    position, start = Game("freecell", seed).position, used()
    board = "".join(f"{' '.join(position[f'c{n}'])}\n" for n in range(1, 9))
    command = ["fc-solve", *options, "--display-moves"]
    output = subprocess.run(command, input=board, capture_output=True, text=True, check=True).stdout
    seconds, length = used() - start, len(re.findall("^Move ", output, re.MULTILINE))
    return Attempt("winnable" if length else "unwinnable", seconds, length, seconds)


def row(solver: str, attempts: list[Attempt]) -> str:
    """Return a solver's row for FreeCell."""
    wins = [attempt for attempt in attempts if attempt.verdict == "winnable"]
    return (
        f"| {solver} | {len(wins):,} of {len(attempts):,} "
        f"| {1000 * statistics.median(attempt.seconds for attempt in attempts):.1f} ms "
        f"| {statistics.median(win.length for win in wins):.0f} "
        f"| {1000 * statistics.median(win.seconds_to_show for win in wins):.0f} ms |"
    )


def freecell(scale: float) -> None:
    """Print how both solvers do on Microsoft's first deals."""
    rules, seeds = GAMES["freecell"], range(1, 1 + int(NUMBERED_DEALS * scale))
    print("| Solver | Won | Verdict | Moves | With the moves |")
    print(row("`solve`", Parallel(-1)(delayed(ours)(rules, seed, True) for seed in seeds)))
    for name, options in PRESETS.items():
        attempts = Parallel(-1)(delayed(fc_solve)(seed, options) for seed in seeds)
        print(row(f"fc-solve, {name}", attempts), flush=True)
    for attempt in (ours(rules, LOST_DEAL), fc_solve(LOST_DEAL, [])):
        print(f"Deal {LOST_DEAL} is {attempt.verdict}, in {attempt.seconds:.2f} s")


def relatives(scale: float) -> None:
    """Print what the solver decides in FreeCell's relatives."""
    print("| Game | Decided | Winnable | Mean time |")
    for name, options in list(LIKE_FREECELL.items())[1:]:
        rules = GAMES["freecell"].replace(**options)
        seeds = range(FIRST, FIRST + int(OTHER_DEALS * scale))
        attempts = Parallel(-1)(delayed(ours)(rules, seed) for seed in seeds)
        verdicts = [attempt.verdict for attempt in attempts]
        print(
            f"| {name} | {share(len(seeds) - verdicts.count('unknown'), len(seeds))} "
            f"| {verdicts.count('winnable') / len(seeds):.1%} "
            f"| {statistics.mean(attempt.seconds for attempt in attempts):.2f} s |",
            flush=True,
        )


def main() -> None:
    """Print the manual's figures."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scale", type=float, default=1, help="0.1 solves a tenth of the deals")
    scale = parser.parse_args().scale
    freecell(scale)
    relatives(scale)


if __name__ == "__main__":
    main()
