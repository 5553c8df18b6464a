"""Grade many strategies on the same deals."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import Any

from ..coach.strategies import BUILT_IN, Strategy, find_strategy
from ..engine.catalogue import find_rules
from ..engine.rules import Rules
from ..errors import RulesError, quoted
from ..support.checks import checked_amount
from .leaderboard import Leaderboard
from .pickled import PickledStrategy
from .results import Failure, Outcome, Results
from .seeds import checked_seeds, in_batches
from .simulation import play_deals

_GAMES_A_TASK = 250  # Each task forks, which costs as much as ten quick games.


def compare(
    strategies: Mapping[str, str | Strategy],
    rules: str | Rules = "royal-cotillion",
    seeds: Iterable[int] = range(1000),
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
    prints is dropped. This is no sandbox: a strategy can do all that you can, to your files too.

    Args:
        strategies: Functions or built-in names, each under a name of its own.
        move_timeout: The seconds that one move may take, or `None` for no limit.

    The rest is as in `simulate`.
    """
    from .workers import run  # joblib and tqdm are slow to load.

    entries, rules, deals = _entries(strategies), find_rules(rules, **options), checked_seeds(seeds)
    limit = float(
        "inf" if move_timeout is None else checked_amount(move_timeout, "move_timeout", "seconds")
    )
    if not limit:
        raise RulesError("move_timeout cannot be 0. Give None for no limit.")
    outcomes: dict[str, list[Outcome]] = {name: [] for name in entries}

    def collect(batch: tuple[str, Sequence[int], list[Outcome] | None]) -> int:
        name, played, found = batch
        outcomes[name] += found or _play(name, entries[name], rules, played, limit)[2] or []
        return len(played)

    def results() -> Leaderboard:
        done = min(map(len, outcomes.values()))
        return Leaderboard(
            {name: _results(rules, name, deals, found[:done]) for name, found in outcomes.items()}
        )

    tasks = (
        partial(_play, name, entry, rules, batch, limit)
        for batch in in_batches(deals, 2, _GAMES_A_TASK, growth=3)
        for name, entry in entries.items()
    )
    return run(tasks, collect, results, len(deals) * len(entries), jobs, progress)


def _entries(strategies: object) -> dict[str, PickledStrategy]:
    if not isinstance(strategies, Mapping) or not strategies:
        raise RulesError(
            f"Name each strategy, as in {{'ada': f, 'base': 'greedy'}}, not {quoted(strategies)}."
        )
    entries = {}
    for name, strategy in strategies.items():
        try:
            entries[name] = PickledStrategy(find_strategy(strategy))
        except RulesError as error:
            raise RulesError(f"The entry {quoted(name)} is no function. {error}") from None
    return entries


def _play(
    name: str, entry: PickledStrategy, rules: Rules, seeds: Sequence[int], limit: float
) -> tuple[str, Sequence[int], list[Outcome] | None]:
    """Play some deals. If the strategy could not be sent here, the caller must play them."""
    if (strategy := entry.strategy) is None:
        return name, seeds, None
    if any(strategy is known for known in BUILT_IN.values()):
        return name, seeds, [score for score, _ in play_deals(rules, strategy, seeds, keep=False)]
    from .referee import referee

    return name, seeds, referee(rules, strategy, seeds, limit)


def _results(rules: Rules, name: str, deals: Sequence[int], outcomes: list[Outcome]) -> Results:
    scores = bytes(0 if isinstance(outcome, Failure) else outcome for outcome in outcomes)
    failures = tuple(outcome for outcome in outcomes if isinstance(outcome, Failure))
    return Results(
        rules, str(name), deals[: len(scores)], scores, len(scores) < len(deals), failures
    )
