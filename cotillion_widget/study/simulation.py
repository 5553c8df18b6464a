"""Play many deals with a strategy."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any

from ..coach.coaches import coach_for
from ..coach.interface import Played
from ..coach.strategies import Strategy, find_strategy, greedy, name_of
from ..engine.catalogue import find_rules
from ..engine.moves import Move
from ..engine.playout import log_of, play_out
from ..engine.position import dealt
from ..engine.rules import Rules
from ..errors import CotillionError
from ..game import Game
from ..support.checks import yes_or_no
from .results import Results
from .seeds import checked_seeds, in_batches

_GREEDY_GAMES_A_TASK, _GAMES_A_TASK = (10, 250), (1, 20)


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
    *,
    keep_moves: bool = False,
    progress: bool = True,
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
        keep_moves: Whether to keep every move, for `.game(seed)` and `.moves_frame()`.
        progress: Whether a run of over a second shows a bar.
        **options: Changes to the rules, as for `Game`.

    An interrupt goes on up as a `KeyboardInterrupt` whose `.results` holds the finished games.
    A strategy that raises or makes an illegal move gives a `StrategyError` with the seed and step.
    """
    from .workers import run  # joblib and tqdm are slow to load.

    rules, play, deals = find_rules(rules, **options), find_strategy(strategy), checked_seeds(seeds)
    keep = yes_or_no(keep_moves, "keep_moves")
    batches = in_batches(deals, *(_GREEDY_GAMES_A_TASK if play is greedy else _GAMES_A_TASK))
    scores, logs = bytearray(), list[bytes]()

    def collect(games: list[Played]) -> int:
        logs.extend([log for _, log in games if keep])
        scores.extend([score for score, _ in games])
        return len(games)

    def results() -> Results:
        done = len(scores)
        kept = tuple(logs[:done]) if keep else None
        return Results(
            rules, name_of(play), deals[:done], bytes(scores), done < len(deals), (), kept
        )

    tasks = (partial(play_deals, rules, play, batch, keep) for batch in batches)
    return run(tasks, collect, results, len(deals), jobs, progress)


def play_deals(rules: Rules, strategy: Strategy, seeds: Sequence[int], keep: bool) -> list[Played]:
    """Play some deals in this process."""
    quickly = coach_for(rules).play_greedily(seeds, keep) if strategy is greedy else None
    return quickly or [_played(rules, strategy, seed, keep) for seed in seeds]


def _played(rules: Rules, strategy: Strategy, seed: int, keep: bool) -> Played:
    start, played = dealt(rules, seed), list[Move]()
    try:
        score = play_out(start, strategy, played)
    except Exception as cause:
        error = StrategyError(
            f"The strategy {name_of(strategy)} failed on seed {seed} at step {len(played)}. "
            f"{type(cause).__name__}: {cause} (This error's .game is the game at that step.)"
        )
        error.seed, error.step, error.game = seed, len(played), Game(rules, seed)
        error.game.play(played)
        raise error from cause
    return score, log_of(start, played) if keep else b""
