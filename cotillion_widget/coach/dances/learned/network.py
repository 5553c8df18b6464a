"""A small network that estimates the chance of winning from what is visible.

Its first layer is shared by the foundations and its second by their pairs, whose results are
summed. training/train.py learns the weights.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import Any

import numpy as np

from ..state import CompactRules, DanceState
from .features import Floats, encoder_for

NetworkWeights = dict[str, Floats]


@cache
def trained_weights(name: str) -> NetworkWeights:
    """Return a network that comes with the package."""
    with (files(__package__) / f"{name}.npz").open("rb") as file, np.load(file) as stored:
        return {name: stored[name].astype(np.float32) for name in stored.files}


def log_odds(weights: Mapping[str, Any], local: Any, table: Any) -> Any:
    """Return two log-odds for each state. It takes NumPy's arrays, or in training PyTorch's."""
    count, chains, width = local.shape
    # One small product per state: BLAS would spread a large one over threads, which is five times
    # slower when the other cores are busy.
    pairs = (local @ weights["w1"][:width] + weights["b1"]).clip(0).reshape(count, chains // 2, -1)
    pooled = (pairs @ weights["w2"] + weights["b2"]).clip(0).sum(1)[:, None] / 2
    hidden = (pooled @ weights["w3"] + table[:, None] @ weights["wt"] + weights["b3"]).clip(0)
    return (hidden @ weights["w4"] + weights["b4"])[:, 0]


def chances(weights: NetworkWeights, compact: CompactRules, states: Sequence[DanceState]) -> Floats:
    """For each state, return the chance of winning with the best move, and with a draw."""
    odds = log_odds(weights, *encoder_for(compact)(states)).clip(-15, 15)
    found: Floats = 1 / (1 + np.exp(-odds))
    return found
