"""Learn a network by self-play: `python -m training.train GAME... --out FILE`. It needs PyTorch.

Each round plays a batch of games with the current weights, and fits them to the TD(lambda) returns.
A game ends here when its last card is seen, since a search then takes over. Run
`training.calibrate` next.
"""

import argparse
import random
import time
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import count, cycle
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch

from cotillion_widget import GAMES
from cotillion_widget.coach.dances.beam import beam
from cotillion_widget.coach.dances.greedy import greedy_finish
from cotillion_widget.coach.dances.learned.features import (
    SLOT_FEATURES,
    TABLE_FEATURES,
    encoder_for,
)
from cotillion_widget.coach.dances.learned.network import NetworkWeights, chances, log_odds
from cotillion_widget.coach.dances.pruning import sensible
from cotillion_widget.coach.dances.state import CompactRules, DanceState, compact_rules_for
from cotillion_widget.coach.dances.tree import GameTree
from cotillion_widget.coach.search.budget import completed
from cotillion_widget.engine.laws.deal import deal

FIRST_SEED = 10**12  # Far from the seeds that the benchmarks and the players use.
GAMES_PER_ROUND = 96
GREEDY_ROUNDS = 20  # Untrained weights would never win, and so would learn nothing.
BATCH = 512
ENDING_WIDTH = 6
TRACE = 0.8
EXPLORATION = 0.02
SHAPES = {
    "w1": (13 * SLOT_FEATURES, 48),
    "w2": (96, 64),
    "w3": (64, 64),
    "wt": (TABLE_FEATURES, 64),
    "w4": (64, 2),
}


class Step(NamedTuple):
    """A state, and what was estimated there."""

    state: DanceState
    best: float
    after_draw: float | None
    """The value after a draw that was not chosen, and `None` where it was."""
    explored: bool


@dataclass
class Episode:
    """One game."""

    state: DanceState
    steps: list[Step] = field(default_factory=list)

    def targets(self, result: float) -> list[tuple[float, float]]:
        """Return what each step's two chances should have been."""
        targets, later = [], result
        for _, best, after_draw, explored in reversed(self.steps):
            drawing = later if after_draw is None else after_draw
            later = best if explored else (1 - TRACE) * best + TRACE * later
            targets.append((later, drawing))
        return targets[::-1]


@lru_cache(maxsize=4096)
def ending(compact: CompactRules, state: DanceState) -> float:
    """Return 1 if a short search wins a game with no card left unseen, and otherwise 0."""
    if not state.redeals:
        return float(not greedy_finish(compact, state))
    return float(not completed(beam(GameTree(compact), state, ENDING_WIDTH))[0])


def play(
    weights: NetworkWeights, compact: CompactRules, seeds: range, greedy: bool
) -> list[Episode]:
    """Play the games side by side, so that the network sees large batches."""
    episodes = [
        Episode(compact.state(deal(compact.family, s), compact.family.redeals)) for s in seeds
    ]
    rng = random.Random(seeds.start)
    # The estimate for drawing from each state, which was worked out when it was chosen.
    drawing = chances(weights, compact, [episode.state for episode in episodes])[:, 1].tolist()
    while playing := [n for n, episode in enumerate(episodes) if episode.state.stock]:
        options = [choices(compact, episodes[n].state) for n in playing]
        estimates = iter(chances(weights, compact, [s for row, _ in options for s in row]).tolist())
        for n, (row, allowed) in zip(playing, options, strict=True):
            episode, found = episodes[n], [next(estimates) for _ in row]
            *values, drawn = [
                best if state.stock else ending(compact, state)
                for state, (best, _) in zip(row, found, strict=True)
            ]
            # The draw is chosen blind, by its own estimate and not by the card that it turns.
            values = [*values, drawing[n]][:allowed]
            best = 0 if greedy else values.index(max(values))
            choice = rng.randrange(allowed) if rng.random() < EXPLORATION else best
            after_draw = None if choice == len(row) - 1 else drawn
            episode.steps.append(Step(episode.state, values[best], after_draw, choice != best))
            episode.state, drawing[n] = row[choice], found[choice][1]
    return episodes


def choices(compact: CompactRules, state: DanceState) -> tuple[list[DanceState], int]:
    """Return the results of the sensible plays and of the draw, and how many may be chosen."""
    results = [after for _, after in sensible(compact, state)]
    allowed = len(results)
    if len(results[-1].stock) == len(state.stock):  # A safe play, so the draw is only studied.
        results.append(compact.other_moves(state, a_card_fits=True)[-1][1])
    return results, allowed


def first_weights(start: Path | None) -> NetworkWeights:
    """Return the weights in a file, or random ones."""
    if start:
        with np.load(start) as stored:
            return {name: stored[name].astype(np.float32) for name in stored.files}
    rng, weights = np.random.default_rng(0), {}
    for name, (inputs, outputs) in SHAPES.items():
        weights[name] = rng.normal(0, inputs**-0.5, (inputs, outputs)).astype(np.float32)
        weights[f"b{name[1]}"] = np.zeros(outputs, np.float32)
    del weights["bt"]
    return weights


def main() -> None:
    """Train on the games in turn, with a rate that falls to nothing, saving as it goes."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="+", choices=GAMES)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--start", type=Path, help="weights to go on from")
    parser.add_argument("--minutes", type=float, default=30, help="of processor time")
    parser.add_argument("--rate", type=float, default=1e-3)
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    weights = first_weights(arguments.start)  # The tensors share their memory.
    tensors = {name: torch.from_numpy(values).requires_grad_() for name, values in weights.items()}
    optimiser, rng = torch.optim.Adam(tensors.values()), np.random.default_rng(0)
    wins: dict[str, list[float]] = {name: [] for name in arguments.games}
    for number, name in zip(count(), cycle(arguments.games)):
        if (left := 1 - time.process_time() / 60 / arguments.minutes) <= 0:
            break
        optimiser.param_groups[0]["lr"] = arguments.rate * min(1.5 * left, 1)
        compact, first = compact_rules_for(GAMES[name]), FIRST_SEED + int(rng.integers(FIRST_SEED))
        greedy = number < GREEDY_ROUNDS and not arguments.start
        episodes = play(weights, compact, range(first, first + GAMES_PER_ROUND), greedy)
        results = [ending(compact, episode.state) for episode in episodes]
        states = [step.state for episode in episodes for step in episode.steps]
        targets = torch.tensor(
            [p for e, won in zip(episodes, results, strict=True) for p in e.targets(won)]
        )
        for batch in np.array_split(rng.permutation(len(states)), len(states) // BATCH):
            inputs = map(torch.from_numpy, encoder_for(compact)([states[n] for n in batch]))
            odds = log_odds(tensors, *inputs)
            optimiser.zero_grad()
            torch.nn.functional.binary_cross_entropy_with_logits(odds, targets[batch]).backward()
            optimiser.step()
        wins[name] += results
        if number % 30 == 29:
            rates = (f"{game} {np.mean(won[-3000:]):.1%}" for game, won in wins.items())
            print(f"{(number + 1) * GAMES_PER_ROUND:,} games:", *rates, flush=True)
            save(weights, arguments.out)
    save(weights, arguments.out)


def save(weights: NetworkWeights, path: Path) -> None:
    """Store the weights at half precision."""
    halves = {name: values.astype(np.float16) for name, values in weights.items()}
    np.savez_compressed(path, allow_pickle=False, **halves)


if __name__ == "__main__":
    main()
