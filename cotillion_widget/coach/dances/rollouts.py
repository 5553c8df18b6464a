"""Judge moves by shuffling the unseen cards and finishing greedily. Works under any rules."""

import statistics
from itertools import islice

from ..search.budget import Search
from .state import DanceState
from .tree import GameTree

_BATCH = 24
_MOST_CARDS_PLAYED = 32_000  # Sets the number of shuffles, so that time is much the same per move.
_CARDS_TO_A_WIN = 40  # Where wins are rare, getting further is the best sign of one.
_SURE, _LIKELY = 3.0, 0.5  # In standard errors.


def best_by_rollouts(tree: GameTree, state: DanceState) -> Search[int]:
    """Return the index of the best sensible move.

    Every move is tried on the same shuffles. The greedy move stays unless another looks better.
    """
    worth: list[list[float]] = []
    samples = tree.samples(state)
    while True:
        for sample in islice(samples, _BATCH):
            lefts = [tree.finish(after) for _, after in tree.moves(sample)]
            worth.append([(not left) - left / _CARDS_TO_A_WIN for left in lefts])
            yield len(lefts) * state.left
        gains = [_gain([row[n] - row[0] for row in worth]) for n in range(len(lefts))]
        settled = all(abs(mean) > _SURE * error for mean, error in gains[1:])
        if settled or len(worth) * len(lefts) * max(state.left, 40) > _MOST_CARDS_PLAYED:
            margins = [mean - _LIKELY * error for mean, error in gains]
            return margins.index(max(margins))


def _gain(differences: list[float]) -> tuple[float, float]:
    """Return the mean and its standard error."""
    mean = statistics.fmean(differences)
    spread = statistics.fmean([(difference - mean) ** 2 for difference in differences])
    return mean, (spread / len(differences)) ** 0.5
