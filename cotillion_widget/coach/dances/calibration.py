"""Turn a raw estimate into how often following the hints wins.

training/calibrate.py fits the weights in calibration.json to the expert's own games.
"""

import json
import math
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from ...engine.laws.families import family_for
from ...engine.rules.catalogue import GAMES
from ...engine.rules.rules import Rules

CALIBRATED = {
    **{name: rules for name, rules in GAMES.items() if not family_for(rules).can_go_round},
    "contradance-2": GAMES["contradance"].replace(redeals=2),
}
_UNFITTED = [0.0, 1.0, 0.0, 0.0, 0.0]
_LEAST, _MOST = 0.001, 0.999  # Only a proof gives 0 or 1.


class Estimate(NamedTuple):
    """A raw estimate of the chance of winning, while some cards are unseen.

    Attributes:
        odds: The network's or the trial games' figure, as log-odds.
        unseen: The share of the pack that is unseen.
        shortfall: How far from a win the trial games ended.
        ceiling: The share of guesses at the unseen cards that are not proved lost.
    """

    odds: float
    unseen: float
    shortfall: float = 0
    ceiling: float = 1

    def terms(self) -> list[float]:
        """Return what the weights multiply."""
        return [1, self.odds, self.unseen, self.odds * self.unseen, self.shortfall]


@cache
def fitted(rules: Rules) -> list[float] | None:
    """Return the weights of an estimate's terms, if these rules were measured."""
    fits = json.loads((files(__package__) / "calibration.json").read_bytes())
    key = next(
        (k for k, known in CALIBRATED.items() if rules.replace(name=known.name) == known), ""
    )
    weights: list[float] | None = fits.get(key)
    return weights


def chance_from(rules: Rules, estimate: Estimate) -> float:
    """Return the chance of winning."""
    weights = fitted(rules) or _UNFITTED
    odds = sum(weight * term for weight, term in zip(weights, estimate.terms(), strict=True))
    return capped(1 / (1 + math.exp(-odds)), estimate)


def capped(chance: float, estimate: Estimate) -> float:
    """Return a chance that is no higher than the estimate's ceiling, and is neither 0 nor 1."""
    return max(min(chance, estimate.ceiling, _MOST), _LEAST)
