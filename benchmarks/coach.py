"""Win rates, winnable shares and the coach's speed: `python -m benchmarks.coach`."""

import argparse
import resource
import statistics
import time
from collections import Counter

from joblib import Parallel, delayed

from cotillion_widget import GAMES, Game, hint, simulate, solve, strategies
from cotillion_widget.study.results import wilson_interval

MAIN = "royal-cotillion"
LONG_TIMEOUT = 30


def share(count: int, total: int) -> str:
    """Return a table cell: the share, its 95% interval and the sample size."""
    low, high = wilson_interval(count, total)
    return f"{count / total:.1%} ({low * 100:.1f} to {high * 100:.1f}) of {total:,}"


def solved(rules: str, seed: int, timeout: float) -> tuple[str, float, int]:
    """Return a verdict, the seconds that it took, and this process's peak memory in MB."""
    start = time.perf_counter()
    verdict = solve(Game(rules, seed), timeout).verdict
    seconds = time.perf_counter() - start
    return verdict, seconds, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024


def solve_all(rules: str, seeds: list[int], timeout: float) -> tuple[list[str], str]:
    """Solve each deal on a core of its own. Return the verdicts, and what they cost."""
    rows = Parallel(-1)(delayed(solved)(rules, seed, timeout) for seed in seeds)
    verdicts, seconds, memory = zip(*rows, strict=True)
    cost = f"mean {statistics.mean(seconds):.2f} s, longest {max(seconds):.2f} s, {max(memory)} MB"
    return list(verdicts), cost


def decision_seconds(rules: str) -> float:
    """Return the expert's median time over three games, where it has more than one legal move."""
    times = []
    for game in (Game(rules, seed) for seed in range(3)):
        while moves := game.legal_moves:
            start = time.perf_counter()
            game.play(strategies.expert(game.position.player_view()))
            times += [time.perf_counter() - start] * (len(moves) > 1)
    return statistics.median(times)


def first_hint(seed: int) -> float:
    """Return the chance that the first hint of a deal gives."""
    advice = hint(Game(MAIN, seed))
    return advice.chances[advice.move] if advice else 0


def report(rules: str, scale: float) -> list[str]:
    """Print a game's row of the table, and return any further figures."""
    sizes = {"random": 1000, "greedy": 10_000, "expert": 600 if rules == MAIN else 200}
    runs = [simulate(rules, name, range(int(size * scale)), -1) for name, size in sizes.items()]
    deals = int((10_000 if rules == MAIN else 300) * scale)
    verdicts, cost = solve_all(rules, list(range(deals)), 2)
    counts = Counter(verdicts)
    cells = [share(run.wins, run.games) for run in runs]
    cells += [share(counts["winnable"], deals), f"{counts['unknown'] / deals:.1%}"]
    print(f"| {GAMES[rules].name} | {' | '.join(cells)} |", flush=True)
    expert = runs[-1]
    notes = [
        f"{rules}: on the expert's deals it wins {expert.wins} and greedy "
        f"{simulate(rules, 'greedy', expert.seeds).wins}; "
        f"{decision_seconds(rules) * 1000:.1f} ms a decision; solving: {cost}"
    ]
    if rules == MAIN:
        chance = statistics.mean(map(first_hint, expert.seeds))
        hard = [seed for seed in range(deals // 5) if verdicts[seed] == "unknown"]
        again, cost = solve_all(rules, hard, LONG_TIMEOUT) if hard else ([], "")
        notes += [
            f"Mean chance given by the first hint: {chance:.1%}",
            f"Of the first {deals // 5:,} deals, {len(hard)} are undecided in 2 s and "
            f"{again.count('unknown')} in {LONG_TIMEOUT} s: {cost}",
        ]
    return notes


def main() -> None:
    """Print the manual's table, and the figures that go under it."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scale", type=float, default=1, help="0.1 plays a tenth of the deals")
    scale = parser.parse_args().scale
    start = time.perf_counter()
    games = simulate(MAIN, "greedy", range(int(1_000_000 * scale)), jobs=1).games
    speed = games / (time.perf_counter() - start)
    memory = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
    print(f"Greedy: {speed:,.0f} games a second; {memory} MB after {games:,}", flush=True)
    print("| Game | Random | Greedy | Expert | Winnable | Undecided |\n|---|---|---|---|---|---|")
    print(*(note for rules in GAMES for note in report(rules, scale)), sep="\n")


if __name__ == "__main__":
    main()
