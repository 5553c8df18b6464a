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


class Signs(NamedTuple):
    """What is known of a state. `odds` is a raw estimate, as log-odds."""

    kind: Literal["hidden", "unsolved", "sure", "lost"]
    odds: float = 0
    unseen: float = 0
    shortfall: float = 0

    def terms(self) -> list[float]:
        """Return what the weights multiply."""
        return [1, self.odds, self.unseen, self.odds * self.unseen, self.shortfall]


@cache
def fitted(rules: Rules) -> dict[str, list[float]] | None:
    """Return the weights for each kind of signs, if the expert was measured under these rules."""
    fits = json.loads((files(__package__) / "calibration.json").read_bytes())
    key = next(
        (k for k, known in CALIBRATED.items() if rules.replace(name=known.name) == known), ""
    )
    weights: dict[str, list[float]] | None = fits.get(key)
    return weights


def chance_from(rules: Rules, signs: Signs) -> float:
    """Return the chance of winning."""
    if signs.kind in ("sure", "lost"):
        return float(signs.kind == "sure")
    weights = (fitted(rules) or {}).get(signs.kind, _UNFITTED[signs.kind])
    odds = sum(weight * term for weight, term in zip(weights, signs.terms(), strict=True))
    return min(max(1 / (1 + math.exp(-odds)), _LEAST[signs.kind]), _MOST)


def in_percent(chance: float) -> str:
    """Return a chance in words, so that only a proof reads as 0% or 100%."""
    if 0 < chance < 0.01 or 0.99 < chance < 1:
        return "under 1%" if chance < 0.5 else "over 99%"
    return f"{chance:.0%}"
