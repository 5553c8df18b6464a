"""Whether a hint's chance overstates what can be won: `python -m benchmarks.guesses`.

Before each draw, the chance is compared with the share of fresh guesses at the unseen cards that
the solver does not prove lost after it. The plays that lead to a draw have the same chance, and can
only lower that share, so the draw is the hardest test. Every other game is begun greedily.
"""

import argparse
import random
from typing import NamedTuple

from joblib import Parallel, delayed

from cotillion_widget import GAMES, Game, Move, PlayerView, solve, strategies
from cotillion_widget.coach.coaches import coach_for
from cotillion_widget.coach.search.budget import completed

FIRST = 5_100_000  # Nothing was trained or tuned on these seeds.
GREEDY_STEPS = range(20, 100)
TOO_HIGH = 0.25
EFFORT = 0.005
ROUNDS = ((10, 0.0), (40, 0.1), (300, 1.0))
"""After so many guesses, the check ends if the chance is at most so far above their share."""


class Excess(NamedTuple):
    """How far the chance at one step stands above the share of guesses that are not lost."""

    points: float
    seed: int
    step: int


def excess(view: PlayerView, move: Move, chance: float, rng: random.Random) -> float:
    """Return the chance less the share. The higher that seems, the more guesses are solved."""
    lost = list[bool]()
    for guesses, harmless in ROUNDS:
        while len(lost) < guesses:
            lost.append(solve(view.sample(rng).after(move), effort=EFFORT).verdict == "unwinnable")
        if (found := chance - lost.count(False) / guesses) <= harmless:
            break
    return found


def excesses(name: str, seed: int) -> list[Excess]:
    """Follow the hints, and check the chance of each draw that turns an unseen card."""
    game, rng, found = Game(name, seed), random.Random(seed), []
    greedy_steps = rng.choice(GREEDY_STEPS) if seed % 2 else 0
    while game.legal_moves and game.step < greedy_steps:
        game.play(game.legal_moves[0])
    while game.legal_moves:
        move = strategies.expert(view := game.position.player_view())
        if move == "draw" and view.unseen:
            chance = completed(coach_for(view.rules).chance(view)) or 0
            if chance > TOO_HIGH:
                found.append(Excess(100 * excess(view, move, chance, rng), seed, game.step))
        game.play(move)
    return found


def main() -> None:
    """Print how many games have a chance that is too high, and the worst chance of all."""
    parser = argparse.ArgumentParser(description=__doc__)
    dances = [name for name, rules in GAMES.items() if not rules.columns]
    parser.add_argument("--game", choices=dances, default="royal-cotillion")
    parser.add_argument("--deals", type=int, default=400)
    parser.add_argument("--jobs", type=int, default=-1)
    arguments = parser.parse_args()
    seeds = range(FIRST, FIRST + arguments.deals)
    games = Parallel(arguments.jobs)(delayed(excesses)(arguments.game, seed) for seed in seeds)
    worst = sorted((max(game) for game in games if game), reverse=True)
    too_high = sum(found.points >= 100 * TOO_HIGH for found in worst)
    print(f"{sum(map(len, games)):,} chances in {len(games)} games")
    print(f"Games with a chance {100 * TOO_HIGH:.0f} points too high: {too_high}")
    for points, seed, step in worst[: too_high + 3]:
        print(f"{points:.0f} points above the share at step {step} of seed {seed}")


if __name__ == "__main__":
    main()
