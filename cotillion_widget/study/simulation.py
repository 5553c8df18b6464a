"""Play many deals with a strategy."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import partial
from time import process_time
from typing import Any

from ..coach.coaches import coach_for
from ..coach.interface import Played, as_played
from ..coach.strategies import BUILT_IN, Strategy, find_strategy, greedy, name_of
from ..engine.cards.move import Move
from ..engine.history.notes import clean_text
from ..engine.positions.playout import play_out
from ..engine.positions.position import Position
from ..engine.rules.rules import Rules
from ..errors import CotillionError, RulesError
from ..game import Game
from ..records.moves import KeptMoves
from ..support.checks import yes_or_no
from .deals import Deals, find_deals
from .results import Outcome, Results, Tally

_GREEDY_GAMES_A_TASK, _GAMES_A_TASK = (20, 250), (1, 20)
_Batch = tuple[list[Outcome], list[KeptMoves]]


class StrategyError(CotillionError):
    """A strategy raised an exception or chose an illegal move.

    `seed` and `step` say where, and `game` is the game at that point.
    """

    seed: int
    step: int
    game: Game


def simulate(
    rules: str | Rules | Iterable[Position] = "royal-cotillion",
    strategy: str | Strategy = "greedy",
    seeds: Iterable[int] | None = None,
    jobs: int | None = None,
    *,
    keep_moves: bool = False,
    progress: bool = True,
    **options: Any,
) -> Results:
    """Play one game for each seed or position, and count the wins.

    >>> simulate("royal-cotillion", "greedy", seeds=range(5)).won_seeds
    (1, 2, 4)

    Args:
        rules: A game's name, a `Rules`, or a list of positions to play on from. Their
            indexes then serve as the seeds.
        strategy: "random", "greedy", "expert", or a function from a `PlayerView` to a move.
        seeds: The deals to play, by default `range(1000)`.
        jobs: How many processes, or -1 for one per core and -2 for all but one. The default is
            one, or what `joblib.parallel_config` says. The result does not depend on it.
        keep_moves: Whether to keep every move and comment, for `.game(seed)` and `.moves_frame()`.
        progress: Whether a run of over a second shows a bar.
        **options: Changes to the rules, as for `Game`.

    An interrupt goes on up as a `KeyboardInterrupt` whose `.results` holds the finished games.
    A strategy that raises or makes an illegal move gives a `StrategyError` with the seed and step.
    """
    from .workers import run  # joblib and tqdm are slow to load.

    if callable(rules) or (isinstance(rules, str) and rules in BUILT_IN):
        raise RulesError("The game comes first: write simulate('klondike', strategy).")
    deals, play = find_deals(rules, seeds, options), find_strategy(strategy)
    keep = yes_or_no(keep_moves, "keep_moves")
    batches = deals.in_batches(*(_GREEDY_GAMES_A_TASK if play is greedy else _GAMES_A_TASK))
    tally, logs = Tally(deals, name_of(play)), list[KeptMoves]()

    def collect(batch: _Batch) -> int:
        outcomes, kept = batch
        logs.extend(kept)
        tally.add(outcomes)
        return len(outcomes)

    def results() -> Results:
        return tally.results(len(tally), logs if keep else None)

    tasks = (partial(_play, batch, play, keep) for batch in batches)
    return run(tasks, collect, results, len(deals.seeds), jobs, progress)


def _play(deals: Deals, strategy: Strategy, keep: bool) -> _Batch:
    """Play some games in this process."""
    outcomes: list[Outcome] = []
    kept: list[KeptMoves] = []
    comments: dict[int, str] = {}
    if strategy is greedy:
        games = coach_for(deals.rules).play_greedily(deals.starts(), keep)
    else:
        games = _played_out(deals, strategy, keep, comments)
    began = process_time()
    for score, ending, log in games:
        now = process_time()
        outcomes.append((score, ending, now - began))
        began = now
        if keep:
            kept.append(KeptMoves(log, dict(comments)) if comments else KeptMoves(log))
    return outcomes, kept


def _played_out(
    deals: Deals, strategy: Strategy, keep: bool, comments: dict[int, str]
) -> Iterator[Played]:
    """Yield each game, and if it is to be kept, leave the strategy's words in `comments`."""
    for index, start in enumerate(deals.starts()):
        played = list[Move]()
        comments.clear()
        try:
            end = play_out(start, strategy, played, comments if keep else None)
            comments |= {step: clean_text(text, "A comment") for step, text in comments.items()}
        except Exception as cause:
            seed, step = deals.seeds[index], len(played)
            error = StrategyError(
                f"The strategy {name_of(strategy)} failed on seed {seed} at step {step}. "
                f"{type(cause).__name__}: {cause} (This error's .game is the game at that step.)"
            )
            error.seed, error.step, error.game = seed, step, deals.game(index)
            error.game.play(played)
            raise error from cause
        yield as_played(start, played, end, keep)
