"""Judge moves by shuffling the unseen cards and finishing greedily. Works under any rules."""

import random
import statistics

from .budget import Search
from .greedy import greedy_finish
from .pruning import sensible
from .state import Machine, State

_BATCH = 24
_MOST_CARDS_PLAYED = 32_000  # Sets the number of shuffles, so that time is much the same per move.
_CARDS_TO_A_WIN = 40  # Where wins are rare, getting further is the best sign of one.
_LATE_SHARE = 0.45
_SURE, _LIKELY = 3.0, 0.5  # In standard errors.


def by_rollouts(
    machine: Machine, state: State, rng: random.Random
) -> Search[tuple[int, list[float]]]:
    """Return the index of the best sensible move, and the share of finishes that each won.

    Every move is tried on the same shuffles. The greedy move stays unless another looks better.
    """
    results: list[list[int]] = []
    shunned = _cards_to_shun(machine, state, rng)
    while True:
        yield
        for _ in range(_BATCH):
            moves = sensible(machine, _shuffled(state, rng))
            results.append([greedy_finish(machine, after, shunned) for _, after in moves])
        worth = [[(not left) - left / _CARDS_TO_A_WIN for left in row] for row in results]
        gains = [_gain([row[n] - row[0] for row in worth]) for n in range(len(moves))]
        settled = all(abs(mean) > _SURE * error for mean, error in gains[1:])
        if settled or len(results) * len(moves) * max(state.left, 40) > _MOST_CARDS_PLAYED:
            break
    margins = [mean - _LIKELY * error for mean, error in gains]
    chances = [column.count(0) / len(results) for column in zip(*results, strict=True)]
    return margins.index(max(margins)), chances


def _shuffled(state: State, rng: random.Random) -> State:
    return state._replace(stock=bytes(sorted(state.stock, key=lambda _: rng.random())))


def _cards_to_shun(machine: Machine, state: State, rng: random.Random) -> frozenset[int]:
    """Return the cards that end the runs, if finishes go better with them left in the waste."""
    if machine.rules.refill or not state.spaces:
        return frozenset()
    late = frozenset(
        card
        for card, (first, *_) in enumerate(machine.slots)
        if len(first.to_come) <= len(machine.plan.runs[first.foundation]) * _LATE_SHARE
    )
    samples = [_shuffled(state, rng) for _ in range(_BATCH)]
    return min(
        frozenset(), late, key=lambda shun: sum(greedy_finish(machine, s, shun) for s in samples)
    )


def _gain(differences: list[float]) -> tuple[float, float]:
    """Return the mean and its standard error."""
    mean = statistics.fmean(differences)
    spread = statistics.fmean([(difference - mean) ** 2 for difference in differences])
    return mean, (spread / len(differences)) ** 0.5
