"""Play many deals with a strategy."""

from __future__ import annotations

from array import array
from collections.abc import Iterable, Sequence
from contextlib import closing
from functools import partial
from typing import Any

from ..checks import whole_number
from ..coach.dances.greedy import greedy_finish
from ..coach.dances.state import machine_for
from ..coach.strategies import Strategy, find_strategy, greedy, name_of
from ..engine.catalogue import find_rules
from ..engine.deal import checked_seed, deal
from ..engine.rules import Rules
from ..errors import CotillionError, RulesError, quoted
from ..game import Game
from .results import Results

_GREEDY_GAMES_A_TASK = 250  # Other games are slow enough for joblib to batch by itself.
_MOST_JOBS = 100_000


class StrategyError(CotillionError):
    """A strategy raised an exception or chose an illegal move.

    `seed` and `step` say where, and `game` is the game at that point.
    """

    seed: int
    step: int
    game: Game


def simulate(
    rules: str | Rules = "royal-cotillion",
    strategy: str | Strategy = "greedy",
    seeds: Iterable[int] = range(1000),
    jobs: int | None = None,
    **options: Any,
) -> Results:
    """Play one game for each seed, and count the wins.

    >>> simulate("royal-cotillion", "greedy", seeds=range(5)).won_seeds
    (1, 2, 4)

    Args:
        rules: A game's name, or a `Rules`.
        strategy: "random", "greedy", "expert", or a function from a `PlayerView` to a move.
        seeds: The deals to play.
        jobs: How many processes, or -1 for one per core and -2 for all but one. The default is
            one, or what `joblib.parallel_config` says. The result does not depend on it.
        **options: Changes to the rules, as for `Game`.

    An interrupt goes on up as a `KeyboardInterrupt` whose `.results` holds the finished games.
    A strategy that raises or makes an illegal move gives a `StrategyError` with the seed and step.
    """
    from .workers import Progress, in_order  # joblib and tqdm are slow to load.

    rules, play, deals = find_rules(rules, **options), find_strategy(strategy), _seeds(seeds)
    if jobs is not None and not (
        jobs := whole_number(jobs, "jobs", low=-_MOST_JOBS, high=_MOST_JOBS)
    ):
        raise RulesError("jobs cannot be 0. Give a number of processes, or -1 for one per core.")
    size = _GREEDY_GAMES_A_TASK if play is greedy else 1
    tasks = (partial(_scores, rules, play, deals[n : n + size]) for n in range(0, len(deals), size))
    scores = bytearray()

    def results() -> Results:
        cut_short = len(scores) < len(deals)
        return Results(rules, name_of(play), deals[: len(scores)], bytes(scores), cut_short)

    try:
        with (
            Progress(total=len(deals), unit="game", delay=1, leave=False) as progress,
            closing(in_order(tasks, jobs)) as batches,
        ):
            for batch in batches:
                scores += batch
                progress.update(len(batch))
        return results()
    except KeyboardInterrupt as interrupt:
        interrupt.results = results()  # type: ignore[attr-defined]
        raise


def _seeds(seeds: object) -> Sequence[int]:
    """Check the seeds, and keep them in little memory."""
    if not isinstance(seeds, Iterable):
        raise RulesError(f"seeds lists the deals, such as range(1000), and is not {quoted(seeds)}.")
    deals = seeds if isinstance(seeds, range) else array("q", map(checked_seed, seeds))
    if not deals:
        raise RulesError("seeds is empty, so there is no game to play.")
    checked_seed(deals[0])
    checked_seed(deals[-1])
    return deals


def _scores(rules: Rules, strategy: Strategy, seeds: Sequence[int]) -> bytes:
    if strategy is not greedy:
        return bytes(_score(rules, strategy, seed) for seed in seeds)
    machine = machine_for(rules)
    starts = (machine.state(deal(machine.plan, seed), rules.redeals) for seed in seeds)
    return bytes(52 * rules.decks - greedy_finish(machine, start) for start in starts)


def _score(rules: Rules, strategy: Strategy, seed: int) -> int:
    position = Game(rules, seed).position
    played: list[str] = []
    while position.legal_moves:
        try:
            move = position.parse_move(strategy(position.player_view()))
        except Exception as cause:
            error = StrategyError(
                f"The strategy {name_of(strategy)} failed on seed {seed} at step {len(played)}. "
                f"{type(cause).__name__}: {cause} (This error's .game is the game at that step.)"
            )
            error.seed, error.step, error.game = seed, len(played), Game(rules, seed)
            error.game.play(played)
            raise error from cause
        played.append(move)
        position = position.after(move)
    return position.score
