"""Learn the expert's weights by self-play: `python -m training.train`.

Each round, every worker plays a batch of games with the current weights and fits them to the
TD(lambda) returns. The workers' weights are then averaged. Run `training.calibrate` afterwards.
"""

import argparse
import random
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import numpy as np
from joblib import Parallel, delayed

from cotillion_widget.coach.dances.greedy import greedy_finish
from cotillion_widget.coach.dances.pruning import sensible
from cotillion_widget.coach.dances.state import State, machine_for
from cotillion_widget.coach.expert.features import (
    AHEAD,
    RULES,
    SLOT_FEATURES,
    TABLE_FEATURES,
    Floats,
    features,
)
from cotillion_widget.coach.expert.network import Weights, chances, forward
from cotillion_widget.engine.deal import deal

FIRST_SEED = 10**12  # Far from the seeds that the benchmarks and the players use.
GAMES_PER_ROUND = 192
GREEDY_ROUNDS = 4  # Untrained weights would never win, and so would learn nothing.
WORKERS = 2
BATCH = 256
TRACE = 0.8
EXPLORATION = 0.02
RATE = 1.5e-3
LAYERS = [(AHEAD * SLOT_FEATURES, 48), (96, 64), (64 + TABLE_FEATURES, 64), (64, 2)]
WEIGHTS = Path("cotillion_widget/coach/expert/weights.npz")
MACHINE = machine_for(RULES)


class Step(NamedTuple):
    """A state, and what was estimated there."""

    state: State
    best: float
    after_draw: float | None
    """The value after a draw that was not chosen, and `None` where it was."""
    explored: bool


@dataclass
class Episode:
    """One game."""

    state: State
    steps: list[Step] = field(default_factory=list)

    def targets(self) -> list[tuple[float, float]]:
        """Return what each step's two chances should have been."""
        targets, later = [], ending(self.state)
        for _, best, after_draw, explored in reversed(self.steps):
            drawing = later if after_draw is None else after_draw
            later = best if explored else (1 - TRACE) * best + TRACE * later
            targets.append((later, drawing))
        return targets[::-1]


def ending(state: State) -> float:
    """Return 1 if a greedy finish wins a game whose stock is empty, and otherwise 0."""
    return float(greedy_finish(MACHINE, state) == 0)


def play(weights: Weights, seeds: range, greedy: bool) -> list[Episode]:
    """Play the games side by side, so that the network sees large batches."""
    episodes = [Episode(MACHINE.state(deal(MACHINE.plan, seed), 0)) for seed in seeds]
    rng = random.Random(seeds.start)
    while playing := [episode for episode in episodes if episode.state.stock]:
        options = [choices(episode.state) for episode in playing]
        batch = [s for e, (row, _) in zip(playing, options, strict=True) for s in (e.state, *row)]
        estimates = iter(chances(weights, batch).tolist())
        for episode, (row, allowed) in zip(playing, options, strict=True):
            if_drawing = next(estimates)[1]
            *values, drawn = [next(estimates)[0] for _ in row]
            # The draw is chosen blind, by its own estimate and not by the card that it turns.
            values = [*values, if_drawing][:allowed]
            best = 0 if greedy else values.index(max(values))
            choice = rng.randrange(allowed) if rng.random() < EXPLORATION else best
            if not row[-1].stock:
                drawn = ending(row[-1])
            after_draw = None if choice == len(row) - 1 else drawn
            episode.steps.append(Step(episode.state, values[best], after_draw, choice != best))
            episode.state = row[choice]
    return episodes


def choices(state: State) -> tuple[list[State], int]:
    """Return the results of the sensible plays and of the draw, and how many may be chosen."""
    results = [after for _, after in sensible(MACHINE, state)]
    allowed = len(results)
    if len(results[-1].stock) == len(state.stock):  # A safe play, so the draw is only studied.
        results += [after for _, after in MACHINE.other_moves(state, a_card_fits=True)]
    return results, allowed


def gradients(weights: Weights, states: list[State], targets: Floats) -> Weights:
    """Return the gradient of the cross-entropy."""
    chains, pairs, suits, whole, hidden, output = forward(weights, *features(states))
    d4 = (output - targets) / len(states)
    d3 = (d4 @ weights["w4"].T) * (hidden > 0)
    pooled = (d3 @ weights["w3"].T)[:, None, : suits.shape[2]] / 2
    d2 = (pooled * (suits > 0)).reshape(len(pairs), -1)
    d1 = ((d2 @ weights["w2"].T) * (pairs > 0)).reshape(len(chains), -1)
    found = {}
    for n, (inputs, delta) in enumerate([(chains, d1), (pairs, d2), (whole, d3), (hidden, d4)], 1):
        found[f"w{n}"], found[f"b{n}"] = inputs.T @ delta, delta.sum(0)
    return found


def learn(weights: Weights, seeds: range, rate: float, greedy: bool) -> tuple[Weights, float]:
    """Play and take one pass of Adam. Return the new weights and the share of games won."""
    episodes = play(weights, seeds, greedy)
    states = [step.state for episode in episodes for step in episode.steps]
    targets = np.array([pair for episode in episodes for pair in episode.targets()], np.float32)
    order = np.random.default_rng(seeds.start).permutation(len(states))
    weights = {name: values.copy() for name, values in weights.items()}
    means = {name: np.zeros_like(values) for name, values in weights.items()}
    squares = {name: np.zeros_like(values) for name, values in weights.items()}
    for step, batch in enumerate(np.array_split(order, len(order) // BATCH), 1):
        for name, slope in gradients(weights, [states[n] for n in batch], targets[batch]).items():
            means[name] += 0.1 * (slope - means[name])
            squares[name] += (slope * slope - squares[name]) / step
            weights[name] -= rate * means[name] / (np.sqrt(squares[name]) + 1e-6)
    return weights, float(np.mean([ending(episode.state) for episode in episodes]))


def save(weights: Weights, path: Path) -> None:
    """Store the weights at half precision."""
    halves = {name: values.astype(np.float16) for name, values in weights.items()}
    np.savez_compressed(path, allow_pickle=False, **halves)


def main() -> None:
    """Train from random weights, saving as it goes."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=400)
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    arguments = parser.parse_args()
    rng, recent = np.random.default_rng(0), []
    weights = {"calibration": np.array([0, 1, 0], np.float32)}  # Changes nothing, for now.
    for n, (inputs, outputs) in enumerate(LAYERS, 1):
        weights[f"w{n}"] = rng.normal(0, inputs**-0.5, (inputs, outputs)).astype(np.float32)
        weights[f"b{n}"] = np.zeros(outputs, np.float32)
    with Parallel(WORKERS) as parallel:
        for number in range(arguments.rounds):
            first = FIRST_SEED + number * WORKERS * GAMES_PER_ROUND
            seeds = range(first, first + WORKERS * GAMES_PER_ROUND)
            rate = RATE * min(1.5 * (1 - number / arguments.rounds), 1)
            results = parallel(
                delayed(learn)(weights, seeds[n::WORKERS], rate, number < GREEDY_ROUNDS)
                for n in range(WORKERS)
            )
            weights = {name: np.mean([w[name] for w, _ in results], 0) for name in weights}
            recent += [won for _, won in results]
            if number % 10 == 9:
                print(f"round {number + 1}: {np.mean(recent[-10 * WORKERS :]):.1%} won", flush=True)
                save(weights, arguments.out)


if __name__ == "__main__":
    main()
