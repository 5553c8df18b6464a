"""Fit the hint's chances to how often the expert really wins: `python -m training.calibrate`.

The network learns the chances of a player who looks one move ahead. The expert looks further and
wins more often, so its estimates are rescaled by a logistic regression on its own games.
"""

import numpy as np
from joblib import Parallel, delayed

from cotillion_widget import Game, strategies
from cotillion_widget.coach.dances.state import compact
from cotillion_widget.coach.expert.lookahead import calibration_terms, raw_chances
from cotillion_widget.coach.expert.network import trained_weights
from cotillion_widget.coach.search.budget import completed

from .train import FIRST_SEED, WEIGHTS, WORKERS, save

SEEDS = range(2 * FIRST_SEED, 2 * FIRST_SEED + 400)
EVERY = 6


def samples(seed: int) -> list[list[float]]:
    """Play a game, and return the terms at some of its steps, each followed by the result."""
    game, rows = Game("royal-cotillion", seed), []
    while game.legal_moves:
        machine, state = compact(game.position)
        if game.step % EVERY == 0 and len(state.stock) > 1:
            rows.append(calibration_terms(max(completed(raw_chances(machine, state))), state))
        game.play(strategies.expert(game.position.player_view()))
    return [[*row, game.status == "won"] for row in rows]


def main() -> None:
    """Fit by Newton's method, and store the result with the weights."""
    games = Parallel(WORKERS)(delayed(samples)(seed) for seed in SEEDS)
    rows = np.array([row for game in games for row in game])
    terms, won = rows[:, :-1], rows[:, -1]
    fit = np.zeros(terms.shape[1])
    for _ in range(25):
        chance = 1 / (1 + np.exp(-terms @ fit))
        fit += np.linalg.solve(terms.T * (chance * (1 - chance)) @ terms, terms.T @ (won - chance))
    print(f"{np.mean([game[0][-1] for game in games]):.1%} won; fit {fit.round(2)}")
    save(trained_weights() | {"calibration": fit.astype(np.float32)}, WEIGHTS)


if __name__ == "__main__":
    main()
