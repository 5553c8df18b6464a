"""Fit the hints' chances to how often the expert wins: `python -m training.calibrate [GAME...]`.

A network learns the chances of a player who looks one move ahead, and a rollout those of a greedy
one. The expert wins more often, so their estimates are rescaled by a logistic regression on its own
games.
"""

import argparse
import json
from pathlib import Path

import numpy as np
from joblib import Parallel, delayed

from cotillion_widget import Game, Rules, simulate
from cotillion_widget.coach.dances.calibration import CALIBRATED, Estimate
from cotillion_widget.coach.dances.judge import Judge
from cotillion_widget.coach.dances.state import compact_rules_for
from cotillion_widget.coach.search.budget import completed

FIRST_SEED = 3 * 10**12
FITS = Path("cotillion_widget/coach/dances/calibration.json")
EVERY = 16
RIDGE = 0.3


def samples(rules: Rules, seed: int) -> tuple[list[Estimate], bool]:
    """Play a game, and return the estimates at some of its steps, and whether it was won."""
    game, compact, evidence = Game(rules, seed), compact_rules_for(rules), []
    judge = Judge(compact)
    while game.legal_moves:
        state = compact.state_of(game.position.player_view())
        if game.step % EVERY == seed % EVERY:
            evidence.append(completed(judge.evidence(state)))
        game.play(compact.move(completed(judge.choose(state))))
    return [found for found in evidence if isinstance(found, Estimate)], game.status == "won"


def fit(rows: list[tuple[Estimate, bool]]) -> list[float]:
    """Return the weights, by Newton's method."""
    terms, won = (
        np.array([estimate.terms() for estimate, _ in rows]),
        np.array([won for _, won in rows]),
    )
    weights = np.zeros(terms.shape[1])
    for _ in range(30):
        chance = 1 / (1 + np.exp(-terms @ weights))
        curve = terms.T * (chance * (1 - chance)) @ terms + RIDGE * np.eye(len(weights))
        weights += np.linalg.solve(curve, terms.T @ (won - chance) - RIDGE * weights)
    return [round(float(weight), 3) for weight in weights]


def main() -> None:
    """Fit each game, and store the weights."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(CALIBRATED))
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--jobs", type=int, default=-1)
    arguments = parser.parse_args()
    for name in arguments.games:
        seeds = range(FIRST_SEED, FIRST_SEED + arguments.deals)
        games = Parallel(arguments.jobs)(delayed(samples)(CALIBRATED[name], seed) for seed in seeds)
        weights = fit([(estimate, won) for row, won in games for estimate in row])
        greedy = set(simulate(CALIBRATED[name], "greedy", seeds).won_seeds)
        if [won for _, won in games] == [seed in greedy for seed in seeds]:
            weights = [0, 1, 0, 0, 0]  # The rollouts are exact: a fit would add noise.
        print(f"{name}: {np.mean([won for _, won in games]):.1%} won; {weights}", flush=True)
        fits = json.loads(FITS.read_bytes()) | {name: weights}
        FITS.write_text(json.dumps(fits, indent=2, sort_keys=True) + "\n", "utf-8")


if __name__ == "__main__":
    main()
