"""Judge moves by shuffling the unseen cards and finishing greedily. Works under any rules."""

import random
import statistics

from .budget import Search
from .space import S, Space

_BATCH = 24
_MOST_CARDS_PLAYED = 32_000  # Sets the number of shuffles, so that time is much the same per move.
_CARDS_TO_A_WIN = 40  # Where wins are rare, getting further is the best sign of one.
_SURE, _LIKELY = 3.0, 0.5  # In standard errors.


def by_rollouts(space: Space[S], state: S, rng: random.Random) -> Search[tuple[int, list[float]]]:
    """Return the index of the best sensible move, and the share of finishes that each won.

    Every move is tried on the same shuffles. The greedy move stays unless another looks better.
    """
    results: list[list[int]] = []
    while True:
        yield
        for _ in range(_BATCH):
            moves = space.moves(space.shuffled(state, rng))
            results.append([space.finish(after) for _, after in moves])
        worth = [[(not left) - left / _CARDS_TO_A_WIN for left in row] for row in results]
        gains = [_gain([row[n] - row[0] for row in worth]) for n in range(len(moves))]
        settled = all(abs(mean) > _SURE * error for mean, error in gains[1:])
        if settled or len(results) * len(moves) * max(state.left, 40) > _MOST_CARDS_PLAYED:
            break
    margins = [mean - _LIKELY * error for mean, error in gains]
    chances = [column.count(0) / len(results) for column in zip(*results, strict=True)]
    return margins.index(max(margins)), chances


def _gain(differences: list[float]) -> tuple[float, float]:
    """Return the mean and its standard error."""
    mean = statistics.fmean(differences)
    spread = statistics.fmean([(difference - mean) ** 2 for difference in differences])
    return mean, (spread / len(differences)) ** 0.5
