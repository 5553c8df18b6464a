"""Turn what is known of a state into how often following the hints wins from it.

training/calibrate.py fits the weights in calibration.json to the expert's own games.
"""

import json
import math
from functools import cache
from importlib.resources import files
from typing import Literal, NamedTuple

from ..engine.catalogue import GAMES
from ..engine.rules import Rules

CALIBRATED = {
    **GAMES,
    "contradance-2": GAMES["contradance"].replace(redeals=2),
    "klondike-3": GAMES["klondike"].replace(draw=3),
}
_UNFITTED: dict[str, list[float]] = {"hidden": [0, 1, 0, 0, 0], "unsolved": [-1.5, 0, 0, 0, -1]}
# Only a proof gives 0 or 1, and a search that has merely found no win is not hopeless.
_LEAST = {"hidden": 0.001, "unsolved": 0.02}
_MOST = 0.999


class Evidence(NamedTuple):
    """What is known about the chance of winning from a position.

    Attributes:
        kind: "sure" and "lost" are proved. "hidden" means that some cards are unseen, and
            "unsolved" that none is but a search gave up.
        odds: A raw estimate, as log-odds.
        unseen: The share of the pack that is unseen.
        shortfall: How far from a win the trial games ended.
    """

    kind: Literal["hidden", "unsolved", "sure", "lost"]
    odds: float = 0
    unseen: float = 0
    shortfall: float = 0

    def terms(self) -> list[float]:
        """Return what the weights multiply."""
        return [1, self.odds, self.unseen, self.odds * self.unseen, self.shortfall]


@cache
def fitted(rules: Rules) -> dict[str, list[float]] | None:
    """Return the weights for each kind of evidence, if these rules were measured."""
    fits = json.loads((files(__package__) / "calibration.json").read_bytes())
    key = next(
        (k for k, known in CALIBRATED.items() if rules.replace(name=known.name) == known), ""
    )
    weights: dict[str, list[float]] | None = fits.get(key)
    return weights


def chance_from(rules: Rules, evidence: Evidence) -> float:
    """Return the chance of winning."""
    if evidence.kind in ("sure", "lost"):
        return float(evidence.kind == "sure")
    weights = (fitted(rules) or {}).get(evidence.kind, _UNFITTED[evidence.kind])
    odds = sum(weight * term for weight, term in zip(weights, evidence.terms(), strict=True))
    return min(max(1 / (1 + math.exp(-odds)), _LEAST[evidence.kind]), _MOST)


def in_percent(chance: float) -> str:
    """Return a chance in words, so that only a proof reads as 0% or 100%."""
    if 0 < chance < 0.01 or 0.99 < chance < 1:
        return "under 1%" if chance < 0.5 else "over 99%"
    return f"{chance:.0%}"
