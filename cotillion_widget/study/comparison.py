"""Grade many strategies on the same deals."""

from __future__ import annotations

import math
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from ..coach.strategies import BUILT_IN
from ..engine.positions.position import Position
from ..engine.rules.rules import Rules
from ..errors import RulesError
from ..support.checks import checked_amount
from .deals import Deals, find_deals
from .entries import Entries, Entry, find_entries
from .leaderboard import Leaderboard
from .results import Outcome, Tally

_GAMES_A_TASK = 250  # Each task starts a process, which costs as much as twenty quick games.
_Grader = Callable[[Deals], list[Outcome]]


def compare(
    strategies: Entries,
    rules: str | Rules | Iterable[Position] = "royal-cotillion",
    seeds: Iterable[int] | None = None,
    jobs: int | None = None,
    move_timeout: float | None = 1.0,
    *,
    progress: bool = True,
    **options: Any,
) -> Leaderboard:
    """Play each strategy on the same deals, and rank them.

    >>> compare({"base": "greedy", "lazy": lambda view: "draw"}, seeds=range(5))["base"].wins
    3

    A strategy that raises, exits, moves illegally or overruns loses that game only, and what it
    prints is dropped. A file that fails to load loses all its games. This is no sandbox: a strategy
    can do all that you can, to your files too.

    Args:
        strategies: A folder of .py files that each have a function `play`. Or a dict of names,
            each with a function, a built-in strategy's name or the path of such a file.
        move_timeout: The seconds that one move may work, or may sleep, or `None` for no limit. In
            a browser there is none.

    The rest is as in `simulate`.
    """
    from .workers import run  # joblib and tqdm are slow to load.

    if "keep_moves" in options:
        raise RulesError("compare keeps no moves. Use simulate(rules, strategy, keep_moves=True).")
    entries, deals = find_entries(strategies), find_deals(rules, seeds, options)
    limit = float(
        "inf" if move_timeout is None else checked_amount(move_timeout, "move_timeout", "seconds")
    )
    if not limit:
        raise RulesError("move_timeout cannot be 0. Give None for no limit.")
    tallies = {name: Tally(deals, str(name)) for name in entries}

    def collect(batch: tuple[str, list[Outcome]]) -> int:
        name, found = batch
        tallies[name].add(found)
        return len(found)

    def results() -> Leaderboard:
        done = min(map(len, tallies.values()))
        return Leaderboard({name: tally.results(done) for name, tally in tallies.items()})

    with _graders(entries, limit) as graders:
        tasks = (
            partial(_graded, name, grader, batch)
            for batch in deals.in_batches(2, _GAMES_A_TASK, growth=3)
            for name, grader in zip(entries, graders, strict=True)
        )
        total = len(deals.seeds) * len(entries)
        return run(tasks, collect, results, total, jobs, progress, prefer="threads")


@contextmanager
def _graders(entries: dict[str, Entry], limit: float) -> Iterator[list[_Grader]]:
    """Give a function for each entry, which plays it on some deals."""
    if sys.platform == "emscripten":  # A browser has no processes.
        yield [partial(_played_here, strategy) for strategy in entries.values()]
        return
    from .pickling import pickle_each
    from .referee_pool import RefereePool

    strategies, referees = list(entries.values()), RefereePool()
    try:
        yield [
            partial(referees.outcomes, pickled, math.inf if _is_built_in(strategy) else limit)
            for strategy, pickled in zip(strategies, pickle_each(strategies), strict=True)
        ]
    finally:
        referees.dismiss()


def _is_built_in(strategy: Entry) -> bool:
    """Whether it is one of ours, which needs no limit and so has the same grade on any machine."""
    return any(strategy is known for known in BUILT_IN.values())


def _played_here(entry: Entry, deals: Deals) -> list[Outcome]:
    from .entrant import cause_of, loaded, not_loaded, play_entry

    try:
        strategy = loaded(entry)
    except (Exception, SystemExit) as error:
        return not_loaded(deals, cause_of(error))
    return list(play_entry(strategy, deals, Exception, SystemExit))


def _graded(name: str, grader: _Grader, deals: Deals) -> tuple[str, list[Outcome]]:
    return name, grader(deals)
