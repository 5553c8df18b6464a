"""What autosave costs as the kept games add up: `python -m benchmarks.autosave`."""

import random
import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from cotillion_widget import CardTable, Game

from .moves import add_lines, play_out


def milliseconds(action: Callable[[], object], rounds: int = 31) -> str:
    """Return the median time of an action."""
    times = []
    for _ in range(rounds):
        start = time.perf_counter()
        action()
        times.append(time.perf_counter() - start)
    return f"{statistics.median(times) * 1000:,.1f} ms"


def report(path: Path, current: Game) -> None:
    """Print a row of the manual's table."""
    current.save(path)
    table = CardTable(autosave=path)

    def move() -> None:
        table.step = int(not table.step)
        table.scheduler.flush()

    resume = milliseconds(lambda: CardTable(autosave=path).close(), 5)
    cells = [milliseconds(move), resume, *(milliseconds(lambda: table.stats, 1) for _ in range(2))]
    print(f"| {len(table.games):,} | {len(current.lines):,} | {' | '.join(cells)} |", flush=True)


def main() -> None:
    """Keep ever more finished games, and last play a large one."""
    print("| Games kept | Lines in the current one | Saving a move | Resuming | `stats` | Again |")
    with tempfile.TemporaryDirectory() as folder:
        path, games = Path(folder) / "game.json", (Game(seed=seed) for seed in range(10**6))
        CardTable(game := next(games), autosave=path).draw()
        for more in (9, 9990):
            for _, game in zip(range(more), games, strict=False):
                play_out(game)
                game.save(path)
            report(path, game)
        add_lines(game, random.Random(0), 1000)
        report(path, game)


if __name__ == "__main__":
    main()
